/** An error for the log. Its message and other fields are left out: they can hold a player's text, or a token in a URL. */
export function faultOf(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.replace(error.message, '').match(/(?<=^\s+at ).+/gm);
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    status: 'status' in error ? error.status : undefined,
    frames,
  };
}
