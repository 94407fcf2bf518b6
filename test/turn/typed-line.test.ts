import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { marked } from '../../src/combat/mark.ts';
import { addEnemy, showFirstMove } from '../../src/combat/monster.ts';
import { put } from '../../src/combat/piles.ts';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { ALL_GAMES } from '../../src/games/index.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { lineData } from '../../src/replies/turn/data.ts';
import { lineText } from '../../src/replies/turn/words.ts';
import { adviseTurn, scorePolicy } from '../../src/solver/advise.ts';
import { greedy } from '../../src/solver/greedy.ts';
import { readLine } from '../../src/turn/read-line.ts';
import { carriedOn, scoreTypedLine } from '../../src/turn/typed-line.ts';
import { ask } from '../support/ask.ts';
import { madeUpFight, randomly } from '../support/made-up.ts';

/** Fights with a twin that only some draws offer, and with a roll after a pick. */
const FOUND = [1769013780, 1415938325];

/** A made-up fight with any cards of the game added to the hand, some as near twins, and two enemies of one name. */
function awkwardFight(game, seed: number) {
  const { content } = COMBAT_GAMES[game.id]!.contentFor();
  const { unit, any } = randomly(seed);
  const characters = game.characters.entries.filter(({ id }) =>
    content.cards.entries.some(({ owner }) => owner === id),
  );
  const character = any<typeof game.characters.entries>(characters);
  const f = madeUpFight(content, character, 1 + Math.floor(unit() * 45), seed + 1, 3);
  f.hand = f.hand.slice(0, 3);
  for (const def of [any(content.cards.entries), any(content.cards.entries)]) put(f, def.card(), 'hand');
  const twin = any(f.hand);
  const enchantments = ['Sharp', 'Glam', 'Nimble'].flatMap((name) => content.marks.exact(name));
  const twins = enchantments.map((mark) => marked(twin, mark, mark.counted ? 2 : 1));
  put(f, any([twin.upgraded(), twin.with({ turnCost: 0 }), ...twins]), 'hand');
  for (const card of f.hand) f.arena.watchCard(card);
  if (unit() < 0.5) showFirstMove(f, addEnemy(f, f.enemies[0]!.monster));
  return f;
}

/** As a script would write the line from `plays`. */
function typedFrom(plays): string {
  const steps = plays.map(({ id, upgrades, target, picks }) => {
    const name = upgrades ? `${id}+${upgrades}` : id;
    return `${name}${target === undefined ? '' : ` > ${target + 1}`}${picks ? ` [${picks.join(', ')}]` : ''}`;
  });
  return steps.join(', ') || 'end';
}

describe.each(ALL_GAMES)('a line of $name', (game) => {
  it('can be typed back, from the text or from the data, and comes to the same', { tags: 'long' }, () => {
    const holds = fc.property(fc.noBias(fc.nat()), (seed) => {
      const f = awkwardFight(game, seed);
      const { lines, compare } = adviseTurn(f, {
        goal: 'balanced',
        evaluator: evaluatorOf(game.id),
        budget: 400,
        looksAhead: false,
      });
      for (const line of [...lines, compare(scorePolicy(f, greedy, 'balanced', evaluatorOf(game.id)))]) {
        const data = lineData(line);
        // `plays` has no room for what tells twins apart, for a pick of nothing, or for how a line goes on.
        const playsTell = !/\(.*\)|\[[^\]]*(\+|none)|\] \[|then see/.test(String(data.line));
        const texts = [lineText(line), String(data.line), ...(playsTell ? [typedFrom(data.plays)] : [])];
        for (const text of new Set(texts)) {
          const typed = scoreTypedLine(text, f, 'balanced', evaluatorOf(game.id));
          expect(typed.warnings, text).toEqual([]);
          const carried = carriedOn(typed, [line]).line;
          expect(lineData(carried === line ? line : compare(carried)), text).toEqual(data);
        }
      }
    });
    fc.assert(holds, { seed: 12, numRuns: 20, endOnFailure: true, examples: FOUND.map((seed) => [seed]) });
  });

  it('may name any card or potion, by its name or its id', () => {
    const f = awkwardFight(game, 1);
    const { cards, potions } = f.arena.content;
    for (const [entries, isPotion] of [
      [cards.entries, false],
      [potions.entries, true],
    ] as const) {
      for (const text of entries.flatMap(({ id, name }) => [id, name]))
        expect(readLine(`${text} > 1`, f).steps).toMatchObject([
          { word: { text: text.replace(',', '') }, isPotion, target: '1' },
        ]);
    }
  });
});

describe('/turn with a line', () => {
  const turn = (options) => ask<{ lines; yours }>({ command: 'turn', options: { hp: '50/70', ...options } });
  const watcher = {
    game: '1',
    character: 'watcher',
    hand: 'Strike',
    potions: 'Stance Potion',
    enemies: '50 hp, attack 5',
  };

  it.each([
    ['Stance Potion [Wrath], Strike', 12, 10],
    ['stance potion [calm], Strike', 6, 5],
    ['Stance Potion [Wrath]', 0, 10],
  ])('reads %s', async (line, damage, hpLost) => {
    expect((await turn({ ...watcher, line })).data.yours).toMatchObject({ damage, hpLost });
  });

  it('names a pick that is neither a card nor on offer', async () => {
    expect((await turn({ ...watcher, line: 'Stance Potion [Zzyzx]' })).error).toContain('Zzyzx');
  });

  it.each([
    { game: '2', hand: 'Strike, Strike (Sharp 3)', energy: '1', enemies: 'Nibbit 9, attack 12; Nibbit 44, attack 6' },
    { game: '1', hand: 'Pommel Strike, Defend', draw: 'Bash, Defend x2', enemies: 'Cultist 17, attack 6' },
    { game: '1', hand: 'Burst, Survivor, Wound, Dazed, Shiv', enemies: '4 hp, attack 9; 50 hp, attack 16' },
    { game: '1', hand: 'Wound', enemies: 'Cultist 17, attack 6' },
    { game: '1', hand: 'Strike', enemies: 'Cultist 17, attack 6', method: 'greedy' },
  ])('takes its own headline: $hand', async (position) => {
    const advised = await turn(position);
    const again = await turn({ ...position, line: advised.reply!.headline });
    expect(again.error).toBeUndefined();
    expect(again.data.yours).toEqual(advised.data.lines[0]);
  });

  it('warns that it ends a line which goes on in a way that was not advised', async () => {
    const position = { game: '1', hand: 'Strike, Defend', enemies: 'Cultist 6, attack 6', method: 'greedy' };
    const { text, data } = await turn({ ...position, line: 'Defend, then see what you get' });
    expect(data.yours).toMatchObject({ hpLost: 6 - 5, damage: 0 });
    expect(text).toContain('I ended the turn there');
  });
});
