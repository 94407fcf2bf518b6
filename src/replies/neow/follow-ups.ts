import type { Call, FollowUp, Form, FormField } from '../../command-kit/reply.ts';
import type { OddsQuestion } from '../../games/api/neow.ts';
import { ALL_GAMES } from '../../games/index.ts';
import { type RawOptions, unlessRefused } from '../../input/error.ts';
import type { Named } from '../../input/names.ts';
import { isMended } from '../../neow/odds.ts';
import type { NeowStart } from '../../neow/start.ts';
import { button } from '../buttons.ts';

/** What was seen under one version, seat or game says nothing about another. */
const FORGET_SEEN: RawOptions = { act1: '', offer: '', pick: '', cards: '', fights: '', question: '' };

const line = (option: string, label: string, hint?: string): FormField => ({ option, label, hint, input: 'line' });

function choice(option: string, label: string, entries: readonly Named[]): FormField {
  return { option, label, input: { choices: entries.map(({ name }) => ({ label: name, value: name })) } };
}

/** Asks for what is on the screen, as far as it tells anything in this game. */
export function seenForm({ rules, setup, game, run }: NeowStart): Form {
  const fields = [
    line('offer', "Neow's offers", 'All that you see, with commas between them'),
    line('pick', 'The one that you took, if any'),
    line('cards', 'Cards that you were shown', "From your pick, or the first fight's reward"),
    rules.firstActs.entries.length > 0 && choice('act1', 'Act 1', rules.firstActs.entries),
    !setup.seed && rules.fights.entries.length > 0 && line('fights', 'Your fights so far', 'In order'),
    !run && line('character', 'Character', game.characters.entries.map(({ name }) => name).join(', ')),
  ];
  return { title: 'What do you see?', fields: fields.filter((field) => field !== false) };
}

export function setupButton({ rules, game, run }: NeowStart, call: Call): FollowUp {
  const fields = [
    rules.versions.length > 0 && line('version', 'Version', 'At the top right of the game'),
    !run && line('character', 'Character'),
    !run && line('ascension', 'Ascension', '0 for none'),
    line('unlocks', 'Unlocks', 'all, new profile, an unlock level, or what is still locked'),
    !run && (game.maxPlayers > 1 ? line('players', 'Players') : line('platform', 'Platform', 'pc, phone or console')),
  ];
  return button('Change the setup', call, {}, { title: 'Your run', fields: fields.filter((field) => field !== false) });
}

export function seedButton(call: Call): FollowUp {
  const fields: FormField[] = [
    line('seed', 'Seed', 'At the top right of the game'),
    line('character', 'Character'),
    line('ascension', 'Ascension', '0 for none'),
    { option: 'file', label: 'Or a save', input: 'file' },
  ];
  return button('Give the seed', call, { question: '' }, { title: 'Exact results', fields });
}

export function otherGames({ game, guessed, typedSeed }: NeowStart, call: Call): FollowUp[] {
  if (!guessed.has('game')) return [];
  return ALL_GAMES.filter((other) => other !== game)
    .filter((other) => typedSeed === undefined || unlessRefused(() => other.parseSeed(typedSeed)))
    .map(({ id, name }) => button(`It is ${name}`, call, { game: String(id) }));
}

/** The same question on the last version with the flaw. The odds there hold for solo play. */
export function oldOddsButton(start: NeowStart, call: Call): FollowUp[] {
  const version = start.rules.lastCorrelatedVersion;
  if (version === undefined || !isMended(start, start.setup)) return [];
  const solo = { version, players: '', seat: '', run: 'false' };
  return [button(`As on ${version}`, call, start.setup.seed ? { ...FORGET_SEEN, ...solo } : solo)];
}

export function otherSeats({ setup }: NeowStart, call: Call): FollowUp[] {
  const seats = Array.from({ length: setup.players }, (_, seat) => seat).filter((seat) => seat !== setup.seat);
  const changes = { ...FORGET_SEEN, character: '', unlocks: '', players: String(setup.players), run: 'false' };
  return seats.map((seat) => button(`Seat ${seat}`, call, { ...changes, seat: String(seat) }));
}

export function questionMenu(questions: readonly OddsQuestion[], call: Call): FollowUp[] {
  const entries = questions.map(({ key, title, condition }) => ({
    label: title,
    detail: condition,
    options: { question: key },
  }));
  return entries.length > 0 ? [{ kind: 'menu', label: 'One question in full', call, entries }] : [];
}
