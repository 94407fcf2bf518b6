import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { END_TURN, perform } from '../../../../src/combat/actions.ts';
import { dice } from '../../../../src/combat/dice.ts';
import { canPlay } from '../../../../src/combat/play.ts';
import { makeFight } from '../../../../src/combat/setup.ts';
import { spire1Combat } from '../../../../src/games/spire1/combat/index.ts';
import { InputError } from '../../../../src/input/error.ts';

const WORM = {
  id: 'JawWorm',
  current_hp: 40,
  max_hp: 44,
  intent: 'ATTACK',
  move_id: 1,
  move_base_damage: 11,
  move_adjusted_damage: 11,
  move_hits: 1,
};

const dump = ({ state = {}, combat = {}, player = {}, monster = {} } = {}) => ({
  class: 'IRONCLAD',
  ascension_level: 0,
  screen_type: 'NONE',
  combat_state: {
    hand: [{ id: 'Bash', name: 'Heurt', upgrades: 1, cost: 2 }],
    player: { current_hp: 50, max_hp: 80, energy: 3, ...player },
    monsters: [{ ...WORM, ...monster }],
    ...combat,
  },
  ...state,
});

function read(changes?: Parameters<typeof dump>[0]) {
  const reading = spire1Combat.readDump(dump(changes))!;
  return { ...reading, f: makeFight(reading.setup) };
}

function ended(changes?: Parameters<typeof dump>[0]) {
  const { f } = read(changes);
  perform(f, END_TURN, { decider: { roll: dice(1), pick: ({ cards, least }) => cards.slice(0, least) } });
  return f;
}

describe("CommunicationMod's state", () => {
  it('is read by id, from a whole message or its game state', () => {
    const { f, unmodelled, assumptions } = read();
    expect([f.hand[0]!.name, f.enemies[0]!.move.name, unmodelled, assumptions]).toEqual(['Bash+', 'Chomp', [], []]);
    const whole = spire1Combat.readDump({ ready_for_command: true, in_game: true, game_state: dump() })!;
    expect(makeFight(whole.setup).hash()).toBe(f.hash());
  });

  it.each([[null], [[]], ['text'], [{}], [{ state_type: 'monster', battle: {} }]])('is not %j', (json) => {
    expect(spire1Combat.readDump(json)).toBeUndefined();
  });

  it.each([
    [{ ready_for_command: true, in_game: false }, /not from a fight/],
    [dump({ state: { combat_state: undefined, screen_type: 'MAP' } }), /not from a fight/],
    [dump({ monster: { current_hp: 0, is_gone: true } }), /not from a fight/],
    [dump({ state: { screen_type: 'HAND_SELECT' } }), /pick a card/],
    [dump({ player: { energy: 'three' } }), /"energy"/],
  ])('says why it is of no use (%#)', (json, message) => {
    expect(() => spire1Combat.readDump(json)).toThrow(message);
  });

  it('forgets the order of the draw pile', () => {
    const pile = ['Anger', 'Bash', 'Cleave'].map((id) => ({ id }));
    const [one, other] = [pile, pile.toReversed()].map((draw_pile) => read({ combat: { draw_pile } }));
    expect(one!.setup.draw).toEqual(other!.setup.draw);
    expect(one!.f.knownTop).toBe(0);
  });

  it('names what it does not know, and keeps its place', () => {
    const { f, unmodelled } = read({
      state: { relics: [{ id: 'mod:Spoon', name: 'Moon Spoon' }], potions: [{ id: 'Potion Slot' }, { id: 'Tea' }] },
      combat: { hand: [{ id: 'mod:Jab', name: 'Jab', cost: 0 }, { id: 'Bash' }] },
      monster: { id: 'mod:Newt', name: 'Newt', powers: [{ id: 'Slippery', amount: 1 }] },
    });
    expect(unmodelled.toSorted()).toEqual(['Jab', 'Moon Spoon', 'Newt', 'Slippery', 'Tea']);
    expect(f.hand.map((card) => canPlay(f, card))).toEqual([false, true]);
    expect(f.enemies[0]).toMatchObject({ damage: 11, hits: 1 });
  });

  it('takes -1 as an amount only where it can be one', () => {
    const powers = ['Strength', 'Barricade'].map((id) => ({ id, amount: -1 }));
    expect(read({ player: { powers } }).f.player.powers.map(({ amount }) => amount)).toEqual([-1, 1]);
  });

  it('does not apply Weak and Vulnerable to the shown number again', () => {
    const monster = { move_base_damage: undefined, move_adjusted_damage: 12, powers: [{ id: 'Weakened', amount: 1 }] };
    expect(ended({ monster, player: { powers: [{ id: 'Vulnerable', amount: 1 }] } }).player.hp).toBe(38);
  });

  it('looks up a base damage that Intangible hides', () => {
    const player = { powers: [{ id: 'IntangiblePlayer', amount: 1 }] };
    expect(
      read({ player, monster: { move_base_damage: undefined, move_adjusted_damage: 1 } }).f.enemies[0]!.damage,
    ).toBe(11);
  });

  it('uses the base damage as a fight opens, and knows no intent under Runic Dome', () => {
    expect(ended({ monster: { intent: 'DEBUG', move_adjusted_damage: -1 } }).player.hp).toBe(39);
    expect(
      read({ combat: { monsters: [{ id: 'JawWorm', current_hp: 9, max_hp: 44, intent: 'NONE' }] } }).unknownIntents,
    ).toEqual([0]);
  });

  it("owns up to the Watcher's stance, unless it is sent", () => {
    const state = { class: 'WATCHER' };
    expect(read({ state }).assumptions).toEqual([expect.stringContaining('no stance')]);
    expect(read({ state, player: { stance: 'Calm' } })).toMatchObject({
      assumptions: [],
      setup: { powers: [{ power: { name: 'Calm' } }] },
    });
  });

  it('sees Wrath in a doubled intent', () => {
    const changes = { state: { class: 'WATCHER' }, monster: { move_adjusted_damage: 22 } };
    expect(read(changes).assumptions).toEqual([expect.stringContaining('in Wrath')]);
    expect(ended(changes).player.hp).toBe(28);
  });

  it("lets an enemy's Ritual act on the turn that is read", () => {
    const monster = { powers: [{ id: 'Ritual', amount: 3, just_applied: true }] };
    expect(ended({ monster }).enemies[0]!.powers.map(({ power }) => power.name)).toContain('Strength');
  });

  it("reads empty orb slots, a Dark orb's charge and a grown Ritual Dagger", () => {
    const orbs = [{ id: 'Dark', evoke_amount: 18 }, { id: 'Empty' }, { name: 'Orb Slot' }];
    const { f } = read({ player: { orbs }, combat: { hand: [{ id: 'RitualDagger', misc: 24 }] } });
    expect([f.orbSlots, f.orbs.map(({ charge }) => charge), f.hand[0]!.damage]).toEqual([3, [18], 24]);
  });

  it('takes a card that is playable beyond your energy as free', () => {
    const { f } = read({ player: { energy: 0 }, combat: { hand: [{ id: 'Bash', cost: 2, is_playable: true }] } });
    expect(canPlay(f, f.hand[0]!)).toBe(true);
  });

  it('owns up to growth that is not sent', () => {
    const { assumptions } = read({ combat: { hand: ['Rampage', 'Blizzard', 'Finisher'].map((id) => ({ id })) } });
    expect(assumptions.join()).toMatch(/Rampage has its printed numbers/);
  });

  it('gives only an InputError when a field is damaged', () => {
    const fields = { state: dump(), combat: dump().combat_state, player: dump().combat_state.player, monster: WORM };
    const places = Object.entries(fields).flatMap(([part, all]) => Object.keys(all).map((key) => [part, key] as const));
    fc.assert(
      fc.property(
        fc.constantFrom(...places),
        fc.oneof(fc.jsonValue(), fc.integer({ min: -3, max: 30 })),
        ([part, key], value) => {
          try {
            ended({ [part]: { [key]: value } });
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
          }
        },
      ),
      { numRuns: 300 },
    );
  });
});
