import { randomBytes } from 'node:crypto';

/** What a button, menu or form leads to. Anyone can send any id, so it holds nothing that is not safe to forge. */
export type Target =
  | { readonly kind: 'command'; readonly command: string; readonly private: boolean }
  /** One follow-up of a stored offer and, on a menu's form, the entry that was chosen. */
  | {
      readonly kind: 'offer';
      readonly id: string;
      readonly index: number;
      readonly entry?: number;
      /** It was reached through More under another player's reply. */
      readonly guest?: boolean;
    }
  /** What the reply of a stored offer left out. */
  | { readonly kind: 'more'; readonly id: string }
  /** A long command that is under way. */
  | { readonly kind: 'cancel'; readonly id: string };

export function makeCustomId(target: Target): string {
  if (target.kind === 'command') return `command:${target.command}:${target.private ? 'private' : 'public'}`;
  if (target.kind !== 'offer') return `${target.kind}:${target.id}`;
  return `${target.guest ? 'guest' : 'offer'}:${target.id}:${target.index}${target.entry === undefined ? '' : `:${target.entry}`}`;
}

/** Phones cache a form by its id and show its first contents again, so no two forms share one. */
export function makeFormId(target: Target): string {
  return `${makeCustomId(target)}#${randomBytes(6).toString('hex')}`;
}

export function parseCustomId(sent: string): Target | undefined {
  const customId = sent.replace(/#[0-9a-f]+$/, '');
  const [, command, audience] = /^command:([^:]+):(private|public)$/.exec(customId) ?? [];
  if (command) return { kind: 'command', command, private: audience === 'private' };
  if (customId.startsWith('cancel:')) return { kind: 'cancel', id: customId.slice('cancel:'.length) };
  if (customId.startsWith('more:')) return { kind: 'more', id: customId.slice('more:'.length) };
  const [, whose, id, index, entry] = /^(offer|guest):([\w-]+):(\d+)(?::(\d+))?$/.exec(customId) ?? [];
  if (!id) return undefined;
  return {
    kind: 'offer',
    id,
    index: Number(index),
    entry: entry ? Number(entry) : undefined,
    guest: whose === 'guest',
  };
}
