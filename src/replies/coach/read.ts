// What was read from a picture, as one line and as data.
import type { CoachPlan } from '../../coach/plan.ts';
import { doubtOf, type Sighting } from '../../coach/sighting.ts';
import type { Doubt } from '../../screen/reading.ts';

export function readData(seen: Sighting): Record<string, unknown> {
  const { isGame: _, isSeedConfirmed: __, character, doubts, ...fields } = seen;
  const all = { ...fields, character: character?.toLowerCase(), doubts };
  const isRead = (value: unknown): boolean => value !== undefined && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(all).filter(([, value]) => isRead(value)));
}

/** `isAnswered`: the command's own reply lists a deck. */
export function readLine(seen: Sighting, { command, options }: CoachPlan, isAnswered: boolean): string {
  const marked = (field: Doubt['field'], text: string): string => (doubtOf(seen, field) ? `${text}?` : text);
  const { hp, gold, floor, ascension, seed, energy, block } = seen;
  const isFight = command === 'turn';
  const numbers = [
    hp && marked('hp', `${hp.join('/')} HP`),
    isFight && energy !== undefined && marked('energy', `${energy} energy`),
    isFight && block && marked('block', `${block} block`),
    !isFight && gold !== undefined && marked('gold', `${gold} gold`),
    floor && marked('floor', `floor ${floor}`),
    !isFight && ascension && marked('ascension', `A${ascension}`),
    !isFight && seed && marked('seed', `seed ${seed}`),
  ];
  const names = [...(seen.cards ?? []), ...(seen.relics ?? []), ...(seen.options ?? [])].join(', ');
  const isListed = isAnswered && 'deck' in options;
  const parts = [
    !isListed && ((seen.screen === 'shop' && options.shop) || names),
    isFight && options.enemies?.replaceAll('\n', '; '),
    numbers.filter(Boolean).join(', '),
  ].filter(Boolean);
  return parts.length > 0 ? `Read: ${parts.join(' · ')}` : '';
}
