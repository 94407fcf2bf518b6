import { setTimeout } from 'node:timers/promises';

export default async function answer({ call: { command, options } }) {
  while (command === 'hang');
  if (command === 'throw') throw new TypeError(`Bad ${options.text}`);
  if (command === 'exit') process.exit(3);
  await setTimeout(Number(options.ms ?? 0));
  return { ok: true, reply: { headline: options.text } };
}
