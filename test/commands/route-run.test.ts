import { describe, expect, it } from 'vitest';
import type { Profile } from '../../src/command-kit/profile.ts';
import { type Call, type FollowUp, withOptions } from '../../src/command-kit/reply.ts';
import type { InputFile } from '../../src/input/file.ts';
import { overlay, type Run, runFrom } from '../../src/run/run.ts';
import { type Answer, ask } from '../support/ask.ts';
import { spire1Save } from '../support/spire1-save.ts';

interface Data {
  readonly game: number;
  readonly act: number;
  readonly seed: string;
  readonly walked?: string[];
  readonly routes: { readonly path: string[] }[];
  readonly map: { readonly rooms: { id: string; kind: string; row: number }[] };
}

/** A player whose run is kept as the store keeps it. */
class Player {
  run?: Run;
  stale = false;

  async say(asked: string | Call, file?: InputFile): Promise<Answer<Data>> {
    const remembered = this.run && { run: this.run, stale: this.stale };
    const profile: Profile = { recent: {}, usual: {}, picks: [], remembered };
    const answer = await ask<Data>(asked, { profile, file });
    const write = answer.reply?.writes?.run;
    if (write?.kind === 'start') this.run = write.run;
    if (write?.kind === 'change') this.run = overlay(this.run, write.run);
    return answer;
  }
}

const find = ({ followUps }: Answer<Data>, label: string): FollowUp | undefined =>
  followUps.find((followUp) => followUp.label.startsWith(label));

function pressed(answer: Answer<Data>, label: string, entry = ''): Call {
  const followUp = find(answer, label)!;
  if (followUp.kind === 'button') return followUp.call;
  const { options } = followUp.entries.find((each) => each.label.startsWith(entry))!;
  return { ...followUp.call, options: withOptions(followUp.call.options, options) };
}

const WHALE = '/route seed:WHALE game:1 ascension:0 character:ironclad';

async function onFloor(floor: number, seed = WHALE) {
  const player = new Player();
  const { path } = (await player.say(seed)).data.routes[0]!;
  const answer = await player.say(`/route from:${path.slice(0, floor).join(' ')} hp:30/80 gold:140`);
  return { player, path, answer };
}

describe('/route and the remembered run', () => {
  it.each([WHALE, '/route seed:TQM88QFMHSQR game:2 ascension:10 character:silent'])('goes on from %s', async (seed) => {
    const { player, path, answer } = await onFloor(3, seed);
    expect(player.run).toMatchObject({ floor: 3, rooms: path.slice(0, 3), hp: 30, maxHp: 80, gold: 140 });
    const bare = await player.say('/route');
    expect(bare.data).toEqual(answer.data);
    expect(bare.text).toContain('30/80 HP, 140 gold');
    expect(bare.text).toContain('From your run: seed, floor, HP and gold.');
  });

  it('moves with "I am here now", and keeps HP that was told since', async () => {
    const { player, path, answer } = await onFloor(3);
    await player.say('/run hp:21');
    const next = await player.say(pressed(answer, 'I am here now', path[3]));
    expect(player.run).toMatchObject({ floor: 4, rooms: path.slice(0, 4), hp: 21 });
    expect(next.text).toContain('21/80 HP');
  });

  it('answers a button alike for anyone and at any time, and changes nothing', async () => {
    const { player, path } = await onFloor(3);
    await player.say('/run deck:starter + Carnage, Impervious');
    const bare = await player.say('/route');
    const expected = (await player.say('/route style:balanced')).data;
    await player.say(`/route from:${path[6]} hp:70`);
    const later = player.run;
    expect((await player.say(pressed(bare, 'Balanced'))).data).toEqual(expected);
    expect((await ask(pressed(bare, 'Balanced'))).data).toEqual(expected);
    expect((await player.say(pressed(bare, 'Act 2'))).text).toContain('full HP (assumed)');
    await player.say(pressed(bare, 'I am here now', path[3]));
    expect(player.run).toEqual(later);
  });

  it('leaves the run out of other questions', async () => {
    const { player } = await onFloor(3);
    const before = player.run;
    const others = [
      '/route seed:AGCK93XT game:1 hp:10',
      '/route seed:WHALE game:2 hp:10',
      '/route game:2 map:M ? R; M M R hp:10',
      '/route seed:WHALE game:1 run:false hp:10',
      '/route game:1 map:M ? R; M M R hp:10 deck:Neutralize, Backflip',
    ];
    for (const line of others) expect((await player.say(line)).data, line).toEqual((await ask(line)).data);
    const finds = await player.say('/seeds want:boss swap game:1 count:1 start:WHALE');
    await player.say(pressed(finds, 'Map'));
    expect(player.run).toEqual(before);
    await player.say(pressed(await player.say(others[0]!), 'Make this my run'));
    expect(player.run).toMatchObject({ seed: 'AGCK93XT', game: 1 });
    expect(player.run!.floor).toBeUndefined();
  });

  it('asks before it uses a stale run', async () => {
    const { player, answer } = await onFloor(3);
    player.stale = true;
    const refused = await player.say('/route');
    expect(refused.error).toContain('Are you still on');
    expect((await player.say(pressed(refused, 'I am still'))).data).toEqual(answer.data);
  });

  it('lets a guessed game be put right', async () => {
    const player = new Player();
    await player.say('/route seed:WHALE');
    expect((await player.say('/route')).text).toContain('Spire 2 (assumed)');
    await player.say('/route seed:WHALE game:1');
    expect((await player.say('/route')).data.game).toBe(1);
  });

  it('heals 30% at a fire, and 15 more with Regal Pillow', async () => {
    const player = new Player();
    const { map } = (await player.say(WHALE)).data;
    await player.say(`/route from:${map.rooms.find(({ row }) => row === 14)!.id} hp:20/80`);
    expect(find(await player.say('/route'), 'I rested')!.label).toBe('I rested: 20 → 44 HP');
    await player.say('/run add:Regal Pillow');
    const rested = await player.say(pressed(await player.say('/route'), 'I rested'));
    expect(player.run).toMatchObject({ hp: 59, floor: 15 });
    expect(find(rested, 'I rested')).toBeUndefined();
  });

  it('routes the next act from the boss, and leaves the boss behind', async () => {
    const { player } = await onFloor(3, '/route seed:TQM88QFMHSQR game:2 ascension:1 boss:vantom');
    expect((await player.say('/route')).text).toContain('On the way to Vantom');
    await player.say('/route from:boss');
    const next = await player.say('/route');
    expect(next.data.act).toBe(2);
    await player.say(pressed(next, 'I am here now'));
    expect(player.run).toMatchObject({ floor: 18, hp: 80 });
    expect(player.run!.boss).toBeUndefined();
  });

  it('answers for a save without it, and its buttons do not bring it back', async () => {
    const player = new Player();
    const saved = await player.say('/route', { name: 'IRONCLAD.autosave', text: spire1Save({ current_health: 40 }) });
    expect((await player.say('/route')).data).toEqual(saved.data);
    await player.say('/run add:Carnage hp:33');
    for (const label of ['Balanced', "Neow's offers", 'I am here now']) await player.say(pressed(saved, label));
    expect(player.run).toMatchObject({ hp: 33, floor: 1 });
    expect(player.run!.deck).toHaveLength(11);
  });

  it('refuses rooms that are not on the map', async () => {
    const player = new Player();
    player.run = runFrom('save', { game: 1, seed: 'WHALE', floor: 1, rooms: ['1z'] });
    expect((await player.say('/route')).error).toContain('do not fit this map');
  });

  it('still reads a node named as an option', async () => {
    const { data } = await ask('/route map:A -- boss: 5 from:A to:boss');
    expect(data.routes).toEqual([{ path: ['A', 'boss'], cost: 5 }]);
  });
});

describe('/neow and the remembered run', () => {
  it("answers a bare command for the run's seed and character", async () => {
    const player = new Player();
    await player.say('/route seed:WHALE game:1 character:silent ascension:5');
    expect((await player.say('/neow')).data).toMatchObject({ seed: 'WHALE', character: 'THE_SILENT', ascension: 5 });
  });

  it.each([1, 2])('can apply every gift that it lists, in Spire %i', { tags: 'long' }, async (game) => {
    let applied = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const player = new Player();
      const character = ['ironclad', 'silent', 'defect'][seed % 3];
      const menu = find(await player.say(`/neow seed:S${seed} game:${game} character:${character}`), 'I took');
      const started = player.run;
      for (const { label, options } of menu?.kind === 'menu' ? menu.entries : []) {
        player.run = started;
        const answer = await player.say({ ...menu!.call, options: withOptions(menu!.call.options, options) });
        expect([answer.error, answer.reply?.warnings], `S${seed} ${label}`).toEqual([undefined, []]);
        applied++;
      }
    }
    expect(applied).toBeGreaterThan(60);
  });

  it('applies Leafy Poultice: two transforms for 12 max HP', async () => {
    const player = new Player();
    let answer: Answer<Data> | undefined;
    for (let seed = 1; seed < 99 && !answer?.reply?.headline.includes('Leafy Poultice'); seed++) {
      player.run = undefined;
      answer = await player.say(`/neow seed:S${seed} game:2 character:ironclad ascension:0`);
    }
    await player.say(pressed(answer!, 'I took', 'Leafy Poultice'));
    expect(player.run).toMatchObject({ hp: 68, maxHp: 68, gold: 99, floor: 1 });
    expect(player.run!.deck).toHaveLength(10);
    expect(player.run!.deck!.filter(({ id }) => /^(STRIKE|DEFEND)_/.test(id))).toHaveLength(7);
    expect(find(await player.say('/neow'), 'I took')).toBeUndefined();
  });
});

describe('what a question or an old button may do to the run', () => {
  const START =
    '/run game:1 character:ironclad ascension:0 floor:9 hp:50/80 deck:starter + Carnage relics:Burning Blood, Vajra';
  const started = async (line = START) => {
    const player = new Player();
    await player.say(line);
    return player;
  };

  it('keeps its lists when no name in the typed ones is known', async () => {
    const player = await started(`${START} potions:Fire Potion`);
    const { deck, relics, potions } = player.run!;
    expect((await player.say('/route seed:WHALE from:0 deck:blah relics:blah potions:blah')).ok).toBe(true);
    expect(player.run).toMatchObject({ deck, relics, potions });
  });

  it.each([
    ['deck:starter - Anger', 'There is no "Anger" left'],
    ['deck:Bash, Strike, 40 hp', 'I passed over the HP in deck.'],
    ['relics:Vajra, floor 12', 'I passed over the floor in relics.'],
  ])('routes with %s, and warns', async (list, warning) => {
    expect((await ask(`${WHALE} ${list}`)).reply!.warnings.join()).toContain(warning);
  });

  it.each([
    ['floor:2', 'the floor from 9 to 2'],
    ['hp:30/40', 'max HP from 80 to 40'],
    ['deck:Strike, Bash', 'the number of cards from 11 to 2'],
  ])('says that %s set it back', async (told, words) => {
    const player = await started();
    expect((await player.say(`/turn hand:Strike enemies:Cultist 20, attack 6 ${told}`)).text).toContain(words);
  });

  it('says why a deck of no sure game is not kept', async () => {
    expect((await new Player().say('/route map:M ? R; M E R deck:starter')).text).toContain('Give game as well');
  });

  it.each(['/run hp:20', '/run floor:12', '/run action:new game:1 character:ironclad'])(
    'asks before it carries a fight into the run after %s',
    async (since) => {
      const player = await started();
      const won = await player.say('/turn hand:Strike enemies:Cultist 5, attack 6');
      await player.say(since);
      const refused = await player.say(pressed(won, 'Won'));
      expect(refused.error).toContain('Your run has changed since');
      await player.say(pressed(refused, 'Apply it anyway'));
      expect(player.run!.hp).toBe(56);
    },
  );

  it("carries a fight after its reward was noted, and takes only one of Neow's gifts", async () => {
    const player = await started();
    const won = await player.say('/turn hand:Strike enemies:Cultist 5, attack 6');
    await player.say('/run add:Anger');
    expect((await player.say(pressed(won, 'Won'))).ok).toBe(true);

    const novice = new Player();
    const offers = await novice.say('/neow seed:WHALE game:1 character:silent ascension:0');
    expect((await novice.say(pressed(offers, 'I took', 'Colorless'))).ok).toBe(true);
    expect((await novice.say(pressed(offers, 'I took', "Neow's Lament"))).error).toContain('has changed since');
  });

  it('names the edits of a list that was unknown', async () => {
    const player = await started('/run game:1 character:ironclad');
    const { text } = await player.say('/run add:Carnage, Vajra upgrade:Bash hp:40');
    expect(text).toContain('Noted: HP 40; upgraded Bash; added Carnage and Vajra.');
  });
});
