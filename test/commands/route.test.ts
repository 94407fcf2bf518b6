import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withOptions } from '../../src/command-kit/reply.ts';
import { ask } from '../support/ask.ts';
import { bestRooms, press, type RoomData, type RouteData, route } from '../support/route-data.ts';
import { spire1Save, walkedTo } from '../support/spire1-save.ts';

/** Two lanes that never meet. The left is all that one could wish for; the right holds the burning elite. */
const LANES = { game: '1', map: 'M1 M2 / $1 M2 / R1 E!2 / T1 M2 / R R' };
/** The published example, whose burning elite is in column 5 of row 12. */
const EXAMPLE = { game: '1', seed: 'AGCK93XT', ascension: '20' };

const save = (overrides: Record<string, unknown>) => ({ name: 'IRONCLAD.autosave', text: spire1Save(overrides) });
const kinds = async (options: Record<string, string>) => bestRooms(await route(options)).map(({ kind }) => kind);

describe('/route on a typed map', () => {
  it('adds up the published weights', async () => {
    const { data } = await route({ ...LANES, style: 'classic' });
    expect(data.routes.map(({ cost }) => cost)).toEqual([5 + 2 + 3 + 1 + 3, 5 + 5 + 7 + 5 + 3]);
  });

  it("lays the player's weights over them, negative ones too", async () => {
    const { data } = await route({ ...LANES, weights: 'Elite = -20, shops: 1' });
    expect(data.routes.map(({ cost }) => cost)).toEqual([5 + 5 - 20 + 5 + 3, 5 + 1 + 3 + 1 + 3]);
  });

  it('takes the burning elite on the worse branch only for the key', async () => {
    expect(bestRooms(await route(LANES)).some(({ burning }) => burning)).toBe(false);
    const answer = await route({ ...LANES, key: 'true' });
    const burning = bestRooms(answer).find((room) => room.burning);
    expect(answer.text).toContain(`beat the burning elite at ${burning?.id}`);
  });

  it('names the fire to Recall at, sparing the last, and the chest to give up', async () => {
    const answer = await route({ ...LANES, key: 'ruby and sapphire' });
    const rooms = bestRooms(answer);
    expect(answer.text).toContain(`Recall at the fire at ${rooms[2]!.id}`);
    expect(answer.text).toContain(`relic in the chest at ${rooms[3]!.id}`);
  });

  it('jumps only with Wing Boots, and no more often than they allow', async () => {
    const hopping = { game: '1', map: 'M1 E2 / E1 T2 / T1 E2 / R R', style: 'classic' };
    const cost = async (relics: string) => (await route({ ...hopping, relics })).data.routes[0]!.cost;
    expect([await cost('Vajra'), await cost('Wing Boots 1'), await cost('wing boots')]).toEqual([
      5 + 7 + 1 + 3,
      7 + 1 + 1 + 3,
      5 + 1 + 1 + 3,
    ]);
  });

  it('heads for a rest when hurt, an elite when healthy, and a shop when rich', async () => {
    expect(await kinds({ game: '1', map: 'M1 M2 / E1 M2 / T1 R2 / R R', hp: '80/80' })).toContain('elite');
    expect(await kinds({ game: '1', map: 'M1 M2 / E1 M2 / T1 R2 / R R', hp: '10/80' })).not.toContain('elite');
    expect(await kinds({ game: '1', map: 'M1 M2 / $1 ?2 / R R', gold: '400' })).toContain('shop');
    expect(await kinds({ game: '1', map: 'M1 M2 / $1 ?2 / R R', gold: '0' })).not.toContain('shop');
  });

  it('takes a second elite with a strong deck but not with a weak one', async () => {
    const fork = { game: '1', map: 'E12 / E1 ?1 / R', act: '2', style: 'balanced' };
    const elites = async (deck: Record<string, string>) =>
      (await kinds({ ...fork, ...deck })).filter((kind) => kind === 'elite').length;
    expect([
      await elites({ relics: '14', upgrades: '12' }),
      await elites({ relics: '1', deck: 'Strike x5, 4 defend' }),
    ]).toEqual([2, 1]);
  });

  it('answers "no path" when the conditions leave none', async () => {
    const answer = await route({ ...LANES, via: 'shop', avoid: 'chest' });
    expect(answer.data.routes).toEqual([]);
    expect(answer.text).toMatch(/^No path/);
  });
});

describe('/route on a seed', () => {
  it('names the boss, and says when the burning elite is out of reach', async () => {
    const answer = await route({ ...EXAMPLE, from: '14f', key: 'true' });
    expect(answer.text).toContain('Slime Boss');
    expect(answer.text).toContain('It can no longer be reached');
    expect(answer.data.routes[0]!.path).toEqual(['14f', '15g', '16d']);
  });

  it('follows from, to, via and avoid', async () => {
    const { data } = await route({ ...EXAMPLE, from: '2D', via: '4 e', avoid: '6e', to: '8c' });
    expect(data.routes.map(({ path }) => path)).toEqual([['2d', '3d', '4e', '5d', '6c', '7c', '8c']]);
  });

  it('finds the room from the kinds walked, and asks when several fit', async () => {
    expect((await route({ ...EXAMPLE, from: 'M ? ?' })).data.walked).toEqual(['1f', '2e', '3f']);
    expect((await route({ ...EXAMPLE, from: 'M M $' })).error).toMatch(/3a shop or 3e shop/);
    const unsure = await route({ ...EXAMPLE, from: '2' });
    expect(unsure.error).toMatch(/2b fight, 2d fight or 2e \?/);
    expect((await press(unsure, '2e ?')).data.routes[0]!.path[0]).toBe('2e');
  });

  it('takes the act from the floor', async () => {
    const { data } = await route({ ...EXAMPLE, act: '2' });
    expect((await route({ ...EXAMPLE, from: data.routes[0]!.path[2]! })).data.act).toBe(2);
  });

  it("scores the player's path beside ours, by rooms or by kinds", async () => {
    const mine = { ...EXAMPLE, style: 'classic', to: '4b' };
    for (const path of ['1a 2b 3a 4b', 'M M $ M']) {
      expect((await route({ ...mine, path })).data.yours).toEqual({ path: ['1a', '2b', '3a', '4b'], cost: 17 });
    }
    expect((await route({ ...mine, path: '1a 2e' })).error).toContain('does not follow');
  });

  it('spoils nothing unless asked', async () => {
    expect((await route(EXAMPLE)).text).not.toMatch(/Louse|Gremlin Nob/);
    expect((await route({ ...EXAMPLE, spoilers: 'true' })).text).toMatch(/1[a-g] fight: 2 Louse/);
  });

  it('says what it assumed and how the map begins, and offers the other maps', async () => {
    const guessed = await route({ seed: 'AGCK93XT' });
    expect(guessed.text).toMatch(/Spire 2 \(assumed\), v0\.111\.1 \(assumed\).*\nYour map should begin/);
    const menu = (await press(guessed, 'Not my map')).followUps[0]!;
    const entry =
      menu.kind === 'menu' ? menu.entries.find(({ label }) => label === 'Spire 1, ascension 1+') : undefined;
    expect(entry?.detail).toBe('M M M / M M ? / $ M ? $ ? / M M M M ?');
    const chosen = await ask<RouteData>({ ...menu.call, options: withOptions(menu.call.options, entry!.options) });
    expect(chosen.data.map).toEqual((await route(EXAMPLE)).data.map);
    expect(chosen.text).not.toContain('should begin');
  });

  it.each([
    [{ seed: '43ABYSVMFPGB5' }, 1],
    [{ seed: '#-1' }, 1],
    [{ seed: 'WHALE', ascension: 'A20' }, 1],
    [{ seed: 'WHALE', character: 'watcher' }, 1],
    [{ seed: 'WHALE', key: 'true' }, 1],
    [{ map: 'whale' }, 2],
  ])('reads %o as Spire %i', async (options, game) => {
    expect((await route(options)).data.game).toBe(game);
  });

  it('refuses by name a version that it cannot reproduce', async () => {
    expect((await route({ seed: 'WHALE', version: '0.100.0' })).error).toContain('v0.100');
  });

  it('prints any map as text that reads back the same', async () => {
    for (const game of ['1', '2']) {
      const { map } = (await route({ seed: 'WHALE', game, show: 'text' })).data;
      for (const text of [map.drawing!, map.oneLine!])
        expect((await route({ map: text })).data.map.rooms).toEqual(map.rooms);
    }
  });

  it('can be walked from the text alone, without the room names', { tags: 'long' }, async () => {
    const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];
    const asked = fc.record({
      game: fc.constantFrom('1', '2'),
      seed: fc.nat().map((n) => `W${n}`),
      act: fc.constantFrom('1', '2', '3'),
    });
    await fc.assert(
      fc.asyncProperty(asked, async (options) => {
        const { data, reply } = await route(options);
        const turns = [...reply!.sections[0]!.lines.join('\n').matchAll(/(\w+) from the left/g)].map(([, word]) =>
          word!.toLowerCase(),
        );
        const walked: string[] = [];
        let offered: RoomData[] = data.map.rooms.filter(({ row }) => row === 0);
        while (offered.length > 0) {
          const room = offered[offered.length > 1 ? ordinals.indexOf(turns.shift()!) : 0]!;
          walked.push(room.id);
          offered = data.map.rooms.filter(({ id }) => room.next.includes(id));
        }
        expect([walked, turns]).toEqual([data.routes[0]!.path, []]);
      }),
      { numRuns: 40 },
    );
  });

  it('answers or refuses whatever is typed into its options', { tags: 'long' }, async () => {
    const names = ['from', 'to', 'via', 'avoid', 'path', 'weights', 'key', 'relics', 'deck', 'hp'];
    const words = fc.array(
      fc.constantFrom('6c', '1a', '3', '16d', '99', 'M', '?', 'boss', 'A', 'elite=', '-1', ',', '+', 'x2', 'ruby', 'é'),
      { maxLength: 4 },
    );
    const junk = fc.dictionary(
      fc.constantFrom(...names),
      words.map((list) => list.join(' ')),
      { maxKeys: 3 },
    );
    const input = fc.constantFrom<Record<string, string>>(EXAMPLE, LANES, { seed: 'WHALE' }, { map: 'M ? R; M E R' });
    await fc.assert(
      fc.asyncProperty(input, junk, async (base, options) => {
        const { text, error } = await route({ ...base, ...options });
        expect(error ?? text).not.toMatch(/undefined|NaN|^$/);
      }),
      { numRuns: 400 },
    );
  });
});

describe('/route on a list of paths', () => {
  it('ranks them over their common part, and says so', async () => {
    const answer = await route({ map: 'M M ? E; M ? $ R E', style: 'classic' });
    expect(answer.text).toMatch(/^Take path 2.*\n.*first 4 rooms/);
    expect(answer.data.routes.map(({ cost }) => cost)).toEqual([5 + 4 + 2 + 3, 5 + 5 + 4 + 7]);
  });
});

describe('/route on a file', () => {
  it('keeps every digit of a 64-bit seed', async () => {
    const exact = await route({}, save({ seed: -4611686018427387001n }));
    expect(exact.data.seed).toBe('43ABYSVMFPGB5');
    expect(exact.data.map).toEqual((await route({ seed: '43ABYSVMFPGB5', ascension: '20' })).data.map);
    expect(exact.data.map).not.toEqual(
      (await route({}, save({ seed: BigInt(Number(-4611686018427387001n)) }))).data.map,
    );
  });

  it("names a mod's card and routes all the same", async () => {
    const answer = await route(
      {},
      save({ cards: ['Adaptation', 'Ghostly', 'SomeMod:Zap'].map((id) => ({ id, upgrades: 0 })) }),
    );
    expect(answer.data.routes[0]!.path).toHaveLength(16);
    expect(answer.reply!.warnings).toEqual([`I don't know "SomeMod:Zap", and counted it as ordinary.`]);
  });

  it("starts where the save stands, and keeps the player's name out of every button", async () => {
    const answer = await route({}, save({ ...walkedTo([0, 1]), current_health: 21 }));
    expect(answer.data.routes[0]!.path[0]).toBe('2b');
    expect(answer.text).toContain('21/75 HP');
    expect(JSON.stringify(answer)).not.toContain('ProfileName');
    expect((await press(answer, 'Classic')).data.routes[0]!.path[0]).toBe('2b');
  });

  it('asks for the missing keys by itself in act 3, and only then', async () => {
    const [first] = bestRooms(await route({ ...EXAMPLE, act: '3', key: 'true' }));
    const inAct3 = save({ ...walkedTo([first!.column], 3), has_ruby_key: true });
    expect((await route({}, inAct3)).text.match(/(?<=For the )\w+(?= key)/g)).toEqual(['emerald', 'sapphire']);
    expect((await route({ key: 'false' }, inAct3)).text).not.toContain(' key');
    expect((await route({}, save({}))).text).not.toContain(' key');
  });

  it('reads a text file as map text', async () => {
    expect((await route({ game: '1' }, { name: 'act.txt', text: `${LANES.map}\r\n` })).data).toEqual(
      (await route(LANES)).data,
    );
  });
});
