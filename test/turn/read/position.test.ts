import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shownDamage } from '../../../src/combat/monster.ts';
import { NICKNAMES } from '../../../src/games/spire1/catalog/nicknames.ts';
import { content } from '../../../src/games/spire1/combat/content.ts';
import { InputError } from '../../../src/input/error.ts';
import { readCardList } from '../../../src/input/lists.ts';
import { Catalog } from '../../../src/input/names.ts';
import { findCard, findPotion } from '../../../src/run/text/cards.ts';
import { readPosition, type TurnInput } from '../../../src/turn/read/position.ts';
import { writePosition } from '../../../src/turn/read/write.ts';

const read = (input: TurnInput) => readPosition({ game: 1, hand: 'Strike', enemies: '30 hp, attack 5', ...input }, 2);
const echo = (input: TurnInput) => {
  const { fight, hpKnown } = input.state ? readPosition(input, 1) : read(input);
  return writePosition(fight, { hp: hpKnown, draw: false });
};

test.each([
  ['bash+ strike x2 2 defends', 'Bash+, Strike x2, Defend x2'],
  ['2x strike fnp', 'Strike x2, Feel No Pain'],
  ['strike + defend', 'Strike, Defend'],
  ['strike+defend', 'Strike, Defend'],
  ['Strike +, two Defends and Bash+x2', 'Strike+, Defend x2, Bash+ x2'],
  ['\ufeffASCENDER’S BANE\r\n\r\n- pommel strke\u00a0×2', "Ascender's Bane, Pommel Strike x2"],
  ['Defend (cost 0), Rampage (damage 18), Searing Blow+3', 'Defend (cost 0), Rampage (damage 18), Searing Blow+3'],
  ['Gash, Wraith Form v2, Fasting2, j.a.x., all-out attack', 'Claw, Wraith Form, Fasting, J.A.X., All-Out Attack'],
  ['upgraded bash, cloak and dagger', 'Bash+, Cloak and Dagger'],
  ['none', 'none'],
])('the hand %j', (hand, written) => expect(echo({ hand }).hand).toBe(written));

test.each([
  ['Jaw Worm 40/44, block 6, attack 11, Vulnerable 2', 'Jaw Worm 40/44, block 6, Vulnerable 2, attack 11'],
  ['nob 82 hp 2 vuln 1 weak attacking for 10', 'Gremlin Nob 82/82, Enrage 2, Vulnerable 2, Weak 1, attack 10'],
  ['30 hp, attack `6x2`; 20 hp 7 damage', 'Enemy 30 HP, attack 6x2\nEnemy 20 HP, attack 7'],
  ['2 cultists 50 6x1', 'Cultist 50/50, Ritual 3, attack 6\nCultist 50/50, Ritual 3, attack 6'],
  ['cultist 50, ritual 0, attack 6', 'Cultist 50/50, Ritual 0, attack 6'],
  ['exploder 30, Explosive 3, attack 9', 'Exploder 30/30, Explosive 3, attack 9'],
  ['cultist 50 buffing', 'Cultist 50/50, not attacking (Incantation)'],
  ['slaver 46 attack 13', 'Red Slaver 46/46, attack 13'],
  ['slime 65/65 attack 11', 'Acid Slime (L) 65/65, Split, attack 11'],
  ['Moon Beast 40, attack 9', 'Enemy 40 HP, attack 9'],
])('the enemies %j', (enemies, written) => expect(echo({ enemies, ascension: 0 }).enemies).toBe(written));

test.each([
  'bash strike x2 3e 50/80 hp str 2 vajra fire pot vs jaw worm 40/44 attack 11',
  'Help me with this one\n```\nBash, Strike x2\nJaw Worm 40/44, attack 11\n50/80 HP, 3 energy, 2 strength\nVajra, Fire Potion\n```',
  'Hand:\nBash\nStrike\nStrike\nEnemy: Jaw Worm 40/44\nattack 11\nMe: 50/80, Strength 2, energy 3\nRelics: Vajra\nPotions: fire',
  '3 energy; Bash, Strike x2; Vajra; Fire Potion; jaw worm 40/44 hp attacks for 11, I have 50/80 hp and 2 str',
])('the paste %j', (state) =>
  expect(echo({ state })).toEqual({
    hand: 'Bash, Strike x2',
    enemies: 'Jaw Worm 40/44, attack 11',
    me: 'Ironclad, 50/80 HP, 3 energy, Strength 2',
    gear: 'Burning Blood, Vajra, Fire Potion',
    piles: '',
  }),
);

test('a value may bring along lines that belong to other things', () => {
  const { fight } = readPosition({ hand: 'Bash\nnob 82 attack 14', energy: '2\nWeak 1' }, 1);
  expect([fight.hand.length, fight.enemies[0]!.hp, fight.energy, fight.player.powers.length]).toEqual([1, 82, 2, 1]);
});

test('names may hold commas and end in digits', () => {
  const catalog = new Catalog(
    'card',
    ['Decisions, Decisions', 'Fight Me!', 'Mark 2'].map((name) => ({ id: name, name })),
  );
  const entries = readCardList(catalog, 'decisions, decisions, fight me, mark 2 x3 (Sharp 2)');
  expect(entries.map(({ matches, copies, notes }) => [matches[0]?.name, copies, notes])).toEqual([
    ['Decisions, Decisions', 1, []],
    ['Fight Me!', 1, []],
    ['Mark 2', 3, ['Sharp 2']],
  ]);
});

test('every nickname stands for something', () => {
  for (const kind of ['cards', 'relics', 'potions', 'powers', 'monsters'] as const)
    expect(
      Object.values(NICKNAMES[kind])
        .flat()
        .filter((id) => !content[kind].get(id)),
    ).toEqual([]);
});

describe('what is filled in', () => {
  test('the character comes from the other cards', () => {
    expect(read({ hand: 'strike, neutralize' }).fight.hand[0]!.id).toBe('Strike_G');
    expect(read({ hand: 'zap', orbs: 'Lightning, Dark 18' }).fight.orbSlots).toBe(3);
  });

  test('a word for several cards is settled by the character, or asked about', () => {
    expect(read({ hand: 'flying', character: 'silent' }).fight.hand[0]!.name).toBe('Flying Knee');
    const fixes = expect.arrayContaining([{ label: 'Dagger Throw', options: { hand: 'strike, Dagger Throw+' } }]);
    expect(() => read({ hand: 'strike, dagger+' })).toThrow(expect.objectContaining({ fixes }));
  });

  test('unknown gear, powers and notes are named and do not stop the answer', () => {
    const { unmodelled, fight } = read({ hand: 'Bash (Sharp 2)', relics: 'Moon Spoon, Pen Nib 9', powers: 'Osty 5/9' });
    expect(unmodelled.toSorted()).toEqual(['Moon Spoon', 'Osty', 'Sharp 2']);
    expect(fight.relics.map(({ amount }) => amount)).toEqual([0, 9]);
  });

  test('an intent is the number on screen', () => {
    const { fight } = read({ enemies: 'Jaw Worm 40, attack 21, Strength 3', powers: 'Vulnerable 1' });
    expect(fight.enemies[0]).toMatchObject({ damage: 11, move: { name: 'Chomp' } });
    const odd = read({ enemies: '30 hp, attack 7', powers: 'Wrath' }).fight;
    expect([odd.enemies[0]!.damage, shownDamage(odd, odd.enemies[0]!)]).toEqual([3.5, 7]);
    expect(read({ enemies: 'Jaw Worm 44, attack 12' }).fight.arena.ascension).toBe(2);
  });

  test('built-in powers are given unless they are spent or typed as 0', () => {
    const powers = (enemies: string) => read({ enemies }).fight.enemies[0]!.powers.map(({ power }) => power.name);
    expect(['louse 12', 'louse 5/12', 'louse 12, curl up 0'].map(powers)).toEqual([['Curl Up'], [], []]);
    expect(read({ enemies: 'louse 12' }).unknownIntents).toEqual([0]);
  });

  test('a shared power goes by who holds it', () => {
    const { player, enemies } = read({ powers: 'regen 3', enemies: 'awakened one 100 regen 10' }).fight;
    expect([player, enemies[0]!].map(({ powers }) => powers.at(-1)!.power.id)).toEqual(['Regeneration', 'Regenerate']);
  });

  test('the draw pile is the deck less the other piles, and a guess is flagged where it counts', () => {
    const known = read({ deck: 'Strike x3, Bash', discard: 'Strike' });
    expect([known.fight.draw.map(({ name }) => name).sort(), known.drawAssumed]).toEqual([
      ['Bash', 'Strike'],
      undefined,
    ]);
    expect(read({ hand: 'Mind Blast' }).warnings.join()).toContain('Mind Blast depends on your draw pile');
    expect(read({ hand: 'Mind Blast', draw: 'none' }).warnings).toEqual([]);
  });
});

test.each<[TurnInput, string]>([
  [{ hand: 'Bosh' }, 'Did you mean Bash'],
  [{ hand: 'Strike x11' }, 'at most 10'],
  [{ hand: 'Strike+3' }, 'from 0 to 1'],
  [{ powers: 'strength' }, 'How much Strength?'],
  [{ hp: '90/80' }, 'maximum HP'],
  [{ enemies: '' }, 'Who are you fighting?'],
  [{ state: '{"a": 1' }, 'damaged'],
  [{ state: `{"a":${'['.repeat(9999)}}` }, 'nested'],
  [{ state: '{"a": 1}' }, 'not a mod'],
  [{ draw: 'Strike '.repeat(2000) }, 'too long'],
])('refusal %#', (input, words) => expect(() => read(input)).toThrow(words));

test('a line names a card or a potion that is held', () => {
  const { hand, potions } = read({ hand: 'Bash+, Defend, Defend (cost 0)', potions: 'empty, Fire Potion' }).fight;
  expect(['bash', 'defend', 'Defend (cost 0)', 'defend+'].map((name) => findCard(content, name, hand))).toEqual([
    0, 1, 2, -1,
  ]);
  expect(['fire pot', 'Block Potion'].map((name) => findPotion(content, name, potions))).toEqual([1, -1]);
});

test('any text is read or refused as bad input', { tags: 'long' }, () => {
  const pieces =
    'strike|nob|louse|x2|2|0|-3|1.5|99999|6x2|4/9|+|(|)|(cost 1)|,|;|\n|hp|attack|block|e|vuln|dark|empty|hand:|me|enemy|vajra|moon|?|dead|base|memory'.split(
      '|',
    );
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((some) => some.join(' '));
  const option = fc.constantFrom('state', 'hand', 'enemies', 'me', 'gear', 'piles', 'hp', 'orbs', 'energy');
  fc.assert(
    fc.property(option, text, (name, value) => {
      try {
        expect(read({ [name]: value }).fight.hash()).not.toBeNaN();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 1000 },
  );
});
