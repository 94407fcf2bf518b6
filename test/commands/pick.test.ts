import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { messageOf, TEXT_ONLY } from '../../src/discord/message.ts';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import { CHOICE_RULES } from '../../src/games/choice-rules.ts';
import { ALL_GAMES } from '../../src/games/index.ts';
import { runFrom } from '../../src/run/run.ts';
import { ask } from '../support/ask.ts';
import { pick } from '../support/pick.ts';
import { spire1Save } from '../support/spire1-save.ts';

const IRONCLAD = 'game:1 character:ironclad deck:starter + Inflame floor:6';
const idsOf = async (typed: string) => (await pick(typed)).data.choices.map(({ id }) => id).sort();
const byIndex = async (typed: string) => (await pick(typed)).data.choices.toSorted((a, b) => a.index - b.index);

describe('a card reward', () => {
  it('answers three names alone, for a typical deck of their character and game', async () => {
    const { text, data } = await pick('Carnage, Shrug It Off+, Anger');
    expect(text).toMatch(/typical Ironclad deck/);
    expect(text).toMatch(/Spire 1, Ironclad/);
    expect(data.choices.toSorted((a, b) => a.index - b.index)).toEqual([
      { name: 'Skip', id: 'skip', index: -1, value: expect.any(Number) },
      { name: 'Carnage', id: 'Carnage', index: 0, value: expect.any(Number) },
      { name: 'Shrug It Off+', id: 'Shrug It Off', index: 1, value: expect.any(Number) },
      { name: 'Anger', id: 'Anger', index: 2, value: expect.any(Number) },
    ]);
    const values = data.choices.map(({ value }) => value);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect(text.split('\n')[0]).toContain(data.choices[0]!.name);
  });

  const characters = ALL_GAMES.flatMap((game) =>
    game.characters.entries.filter(({ id }) => id !== 'FOOL').map((character) => ({ game, character })),
  );
  it.each(characters)('knows the $character.name of $game.name by the cards', async ({ game, character }) => {
    const cards = game.cards.entries.filter(({ owner, rarity }) => owner === character.id && rarity === 'common');
    const names = cards.slice(0, 3).map(({ name }) => name);
    const { text } = await pick(`${names.join(', ')} game:${game.id}`);
    expect(text).toContain(`typical ${character.name} deck`);
  });

  it.each([
    'carnage anger clash',
    'Which card should I take? carnge or anger or clash?',
    '1. Carnage\n2. Anger\n3. Clash',
    'Carnage / Anger / Clash / skip',
    'Carnage vs Anger vs Clash',
  ])('reads %s', async (typed) => {
    expect((await pick(`${typed} ${IRONCLAD}`)).data).toEqual((await pick(`Carnage, Anger, Clash ${IRONCLAD}`)).data);
  });

  it('takes the run from plain words', async () => {
    const { data } = await pick('sts1 silent a17 floor 9, Footwork, Backflip');
    expect(data).toEqual((await pick('Footwork, Backflip game:1 ascension:17 floor:9')).data);
  });

  it('says when the game is a guess, and starts no run on it', async () => {
    const { reply, followUps } = await pick('Anger, Inflame deck:starter', {
      profile: { recent: {}, usual: {}, picks: [] },
    });
    expect(reply!.notes.join()).toContain('Spire 2 (assumed)');
    expect(followUps.map(({ label }) => label)).toContain('It is Spire 1');
    expect(reply!.writes?.run).toBeUndefined();
  });

  it('calls two copies of one card level', async () => {
    const { data } = await pick(`Carnage, Carnage ${IRONCLAD}`);
    expect(new Set(data.choices.filter(({ id }) => id === 'Carnage').map(({ value }) => value)).size).toBe(1);
  });

  it("counts Singing Bowl's max HP", async () => {
    expect((await byIndex(`Clash ${IRONCLAD} relics:Singing Bowl`))[0]!.name).toBe('Skip for 2 max HP');
  });

  it.each([
    ['Carnage, Blorp', '"Blorp"'],
    ['Carnage, Defile game:1', '"Defile" is from Spire 2'],
    ['Carnage fire:true', 'one choice at a time'],
    ['offer:100 gold, curse, remove 2 cards', '"Curse" is a cost'],
    ['Anger, '.repeat(120), 'at most 800 characters'],
    ['hp:40', 'What are you choosing between?'],
    ['Carnage x50', 'at most 20'],
    [`changes:remove Carnage ${IRONCLAD}`, 'Your run has no Carnage'],
  ])('refuses %s', async (typed, cause) => expect((await pick(typed)).error).toContain(cause));
});

describe('an offer', () => {
  it('may be skipped at a boss chest, with the next act ahead', async () => {
    const { text, data } = await pick('offer:Sozu, Snecko Eye, Black Star game:1');
    expect(data.choices.map(({ index }) => index).sort()).toEqual([-1, 0, 1, 2]);
    expect(text).toContain('typical Ironclad deck, floor 17');
    expect(text).toContain('Not modelled: the effect of Black Star');
  });

  it('may not be skipped at an Ancient, whose Claws is no card', async () => {
    expect(await idsOf('offer:Claws, Sai, Crossbow')).toEqual(['CLAWS', 'CROSSBOW', 'SAI']);
    expect(await idsOf('Claws, Sai, Crossbow')).toEqual(['CLAWS', 'CROSSBOW', 'SAI']);
  });

  it("takes Spire 1's Neow options, with a cost", async () => {
    const choices = await byIndex('offer:upgrade a card, 100 gold, lose all gold for rare relic, boss swap');
    expect(choices.map(({ id }) => id)).toEqual(['UPGRADE_CARD', 'HUNDRED_GOLD', 'ONE_RARE_RELIC', 'BOSS_RELIC']);
    expect(choices[2]!.name).toBe('Rare relic (lose all gold)');
  });

  it("does not use a save's next boss before the game shows it", async () => {
    const chest = { floor_num: 17, current_room: 'rooms.TreasureRoomBoss' };
    const file = { name: 'IRONCLAD.autosave', text: spire1Save(chest) };
    const { text, data: saved } = await ask<{ run: RunFacts }>('/run', { file });
    expect(text).toMatch(/boss (The Champ|The Collector|Bronze Automaton)/);
    const typed = `game:1 character:ironclad ascension:20 floor:17 hp:${saved.run.hp}/75 gold:99 potions:none`;
    const { data } = await pick(`offer:Sozu, Ectoplasm ${typed} deck:Strike x5, Defend x4, Bash`);
    expect((await pick('offer:Sozu, Ectoplasm', { file })).data).toEqual(data);
  });
});

describe('the deck', () => {
  it('offers each card that can be upgraded, once', async () => {
    const choices = await byIndex('upgrade:true game:1 deck:Strike x2, Strike+, Regret, Searing Blow+2, Bash+');
    expect(choices.map(({ name, index }) => [name, index])).toEqual([
      ['Strike', 0],
      ['Searing Blow+2', 4],
    ]);
  });

  it('never removes what the game does not let go', async () => {
    expect(await idsOf('remove game:1 character:ironclad ascension:20 deck:starter')).toEqual([
      'Bash',
      'Defend_R',
      'Strike_R',
    ]);
  });

  it('names only cards and relics that its game has', () => {
    for (const { id, cards, relics } of ALL_GAMES) {
      const { unremovable, fireActions, relics: rules } = CHOICE_RULES[id];
      const ids = fireActions.flatMap(({ needs, counts, hatches }) => [
        needs,
        counts?.like,
        hatches?.card,
        hatches?.relic,
      ]);
      const named = [...unremovable, ...Object.keys(rules), ...ids].filter((each) => each !== undefined);
      expect(named.filter((each) => !cards.get(each) && !relics.get(each))).toEqual([]);
    }
  });
});

describe('a fire', () => {
  it.each([
    ['1 relics:Burning Blood', ['REST', 'SMITH']],
    ['1 relics:Coffee Dripper', ['SMITH']],
    ['1 relics:Fusion Hammer, Shovel, Peace Pipe', ['DIG', 'PURGE', 'REST']],
    ['1 relics:Coffee Dripper, Fusion Hammer', ['skip']],
    ['1 relics:Girya 2', ['LIFT', 'REST', 'SMITH']],
    ['1 relics:Girya 3', ['REST', 'SMITH']],
    ['2 relics:Meat Cleaver', ['COOK', 'HEAL', 'SMITH']],
    ['2 relics:Miniature Tent', ['HEAL', 'HEAL+SMITH', 'SMITH']],
  ])('in Spire %s', async (run, ids) =>
    expect(await idsOf(`fire:true deck:starter hp:40/80 game:${run}`)).toEqual(ids),
  );

  it('names the card that upgrade:true does', async () => {
    const { data } = await pick(`upgrade:true ${IRONCLAD}`);
    expect((await byIndex(`fire:true ${IRONCLAD}`))[1]).toMatchObject({
      name: `Upgrade ${data.choices[0]!.name}`,
      value: data.choices[0]!.value,
    });
  });
});

describe('a shop', () => {
  const STOCK = { Carnage: 60, Offering: 90, Vajra: 110, 'Shrug It Off': 40, Clash: 45 };
  const shop = Object.entries(STOCK).map((ware) => ware.join(' '));

  it.each([30, 100, 200, 400])('finds the best of all baskets within %i gold', async (gold) => {
    const { data } = await pick(`shop:${shop.join(', ')} gold:${gold} ${IRONCLAD}`);
    const values = [];
    for (let bits = 0; bits < 2 ** shop.length; bits++) {
      const basket = Object.entries(STOCK).filter((_, at) => bits & (1 << at));
      const bill = basket.reduce((sum, [, price]) => sum + price, 0);
      const changes = [`lose ${bill} gold`, ...basket.map(([name]) => `gain ${name}`)].join(', ');
      if (bill <= gold) values.push((await byIndex(`changes:${changes} gold:${gold} ${IRONCLAD}`))[1]!.value);
    }
    expect(data.choices[0]!.value).toBeCloseTo(Math.max(...values), 6);
    expect(data.basket.reduce((sum, index) => sum + Object.values(STOCK)[index]!, 0)).toBeLessThanOrEqual(gold);
  });

  it('leaves out, by name, what is too dear or has no slot', async () => {
    const { text, data } = await pick(`shop:Vajra 150, Fire Potion 20 gold:100 ${IRONCLAD} relics:Sozu`);
    expect(data.choices.map(({ id }) => id)).toEqual(['skip']);
    expect(text).toMatch(/Too dear: Vajra.\nNo potion slot for: Fire Potion/);
  });
});

describe('an event', () => {
  it('gives a death no chance, and a gamble its share', async () => {
    const choices = await byIndex(`changes:lose 30 hp; 25% chance to lose 30 hp; nothing hp:30/80 ${IRONCLAD}`);
    const [death, gamble, nothing] = choices.map(({ value }) => value);
    expect(death).toBe(0);
    expect(gamble).toBeCloseTo(0.75 * nothing!);
  });

  it('heals no higher than max HP', async () => {
    const [much, enough] = await byIndex(`changes:heal 50; heal 10 hp:70/80 ${IRONCLAD}`);
    expect(much!.value).toBe(enough!.value);
  });

  it('leaves out what the player cannot pay for', async () => {
    expect(await idsOf(`changes:pay 50 gold to remove a card; heal 5 gold:49 ${IRONCLAD}`)).toEqual(['1']);
  });
});

describe('the buttons', () => {
  const RUN: RunFacts = {
    game: 1,
    character: 'IRONCLAD',
    ascension: 5,
    floor: 7,
    hp: 40,
    maxHp: 80,
    gold: 200,
    deck: ['Strike_R', 'Strike_R', 'Defend_R', 'Defend_R', 'Regret'].map((id) => ({ id, upgrades: 0 })),
    relics: [{ id: 'Girya', counter: 1 }, { id: 'Golden Idol' }],
    potions: [null, null, null],
  };
  const playerOf = (run: RunFacts) => ({
    profile: { recent: {}, usual: {}, picks: [], remembered: { run: runFrom('typed', run), stale: false } },
  });

  /** The call that says that the player took the choice of this name. */
  async function took(typed: string, name: RegExp) {
    const { data, followUps } = await pick(typed, playerOf(RUN));
    if (name.test(data.choices[0]!.name)) return followUps.find(({ label }) => label === 'I took it')!.call;
    const menu = followUps.find((each) => each.kind === 'menu')!;
    const { options } = menu.entries.find(({ label }) => name.test(label))!;
    return { ...menu.call, options: { ...menu.call.options, ...options } };
  }

  it.each([
    ['Carnage+, Anger', /Carnage/, { deck: [...RUN.deck!, { id: 'Carnage', upgrades: 1 }] }],
    ['remove', /Regret/, { deck: RUN.deck!.slice(0, -1) }],
    ['fire', /Rest/, { hp: 64 }],
    ['fire', /Lift/, { relics: [{ id: 'Girya', counter: 2 }, { id: 'Golden Idol' }] }],
    ['shop:Fire Potion 50', /Fire/, { gold: 150, potions: ['Fire Potion'] }],
    ['changes:lose Golden Idol, +5 max hp', /Golden/, { hp: 45, maxHp: 85, relics: [{ id: 'Girya', counter: 1 }] }],
  ])('put %s into the remembered run', async (typed, name, changed) => {
    const { reply } = await ask(await took(typed, name), playerOf(RUN));
    const { run } = reply!.writes!.run as { run: RunFacts };
    const now = { ...RUN, ...run };
    expect({ ...now, potions: now.potions!.filter(Boolean) }).toMatchObject({ ...RUN, potions: [], ...changed });
  });

  it('take a card only once', async () => {
    const later = { ...RUN, deck: [...RUN.deck!, { id: 'Carnage', upgrades: 0 }] };
    expect((await ask(await took('Carnage', /Carnage/), playerOf(later))).error).toContain('has changed since');
  });

  it('play the choices out on the same luck, for the run as it was', async () => {
    const { data, followUps } = await pick('Carnage, Carnage', playerOf(RUN));
    const { call } = followUps.find(({ label }) => label === 'Play it out')!;
    const played = await pick({ ...call, options: { ...call.options, tries: '2' } }, playerOf({ game: 2 }));
    expect(played.data.choices).toEqual(data.choices);
    const [first, second] = played.data.played.filter(({ index }) => index >= 0);
    expect(first).toEqual({ ...second, index: 0 });
    expect(played.reply!.writes?.run).toBeUndefined();
  });

  const { examples } = COMMANDS.find(({ name }) => name === 'pick')!;
  it.each(examples)('are few, under a reply that reads at a glance: $typed', async ({ typed }) => {
    const { reply, followUps } = await pick(typed, { ...playerOf(RUN), pictures: true });
    expect(
      messageOf({ ok: true, reply: { ...reply!, pictures: [] } }, [], TEXT_ONLY).content.length,
    ).toBeLessThanOrEqual(700);
    expect(followUps.length).toBeLessThanOrEqual(5);
    expect(reply!.pictures).toHaveLength(1);
  });
});
