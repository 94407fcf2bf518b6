/** Whether `text` holds JSON or Base64, as a save or any piece of one does. */
export function looksLikeGameFile(text: string): boolean {
  return /"\w{1,60}"\s{0,9}:|[A-Za-z\d+/]{64}/.test(text);
}
