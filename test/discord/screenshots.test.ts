// Drawn pictures, the real reader and the real threads.
import { expect, it } from 'vitest';
import { type Bar, drawFight, drawMap, drawNeow, drawReward, drawScreen } from '../support/screens.ts';
import type { Posted } from './stand-in/exchange.ts';
import { startWholeBot } from './stand-in/whole-bot.ts';

const { table, ann } = await startWholeBot();

const send = (png: Buffer) => ann.write({ attachments: [table.discord.host('image.png', png)] });
const kept = () => table.store.profileOf(ann.id, false).remembered?.run;
const entriesOf = (message: Posted) => message.controls.find(({ options }) => options)!.options!;

// A recorded run of this seed began with these four options.
const BAR: Bar = { game: 1, seed: '2NW8KSKT68WE1', hp: [80, 80], gold: 99, player: 'Zephyrine', character: 'Ironclad' };
const OPTIONS = [
  'Upgrade a Card',
  'Max HP +8',
  'Take 24 damage Transform 2 Cards',
  'Lose your starting Relic Obtain a random boss Relic',
];

it('plays Neow, the map, a fight and its reward from pictures and buttons alone', { tags: 'long' }, async () => {
  const neow = await send(drawNeow(BAR, OPTIONS));
  expect(neow.text).toMatch(/Neow offers.*Upgrade a card.*seed 2NW8KSKT68WE1/s);
  await ann.choose(
    neow,
    entriesOf(neow).findIndex(({ label }) => label!.startsWith('Max HP')),
  );
  expect(kept()).toMatchObject({ seed: BAR.seed, maxHp: 88, deck: { length: 10 } });

  const healthier = { ...BAR, hp: [88, 88] } as const;
  expect((await send(drawMap(healthier))).text).toMatch(/^\*\*Go to 1[a-g] fight/);

  const hand = ['Bash', 'Strike', 'Defend', 'Strike', 'Defend'];
  const enemies = [{ hp: [12, 42], attack: 11 }] as const;
  const fight = await send(drawFight({ ...healthier, floor: 1 }, { hand, energy: 2, enemies }));
  // Two Strikes deal 12.
  expect(fight.text).toMatch(/^\*\*.*Strike x2.*Jaw Worm 12\/42 hp, attack 11/s);

  const won = { ...BAR, hp: [81, 88], gold: 114, floor: 1 } as const;
  const reward = await send(drawReward(won, ['Offering', 'Clash', 'Havoc']));
  expect(reward.text).toMatch(/^\*\*Take Offering.*From your run: .*deck/s);
  await ann.press(reward, 'I took it');
  expect(kept()).toMatchObject({ hp: 81, gold: 114, floor: 1, deck: { length: 11 } });

  const which = await send(drawMap(won));
  expect(which.text).toContain('Which are you in?');
  expect((await ann.choose(which, 0)).message.text).toMatch(/^\*\*Go to .*2[a-g]/);
  expect(table.logged + table.discord.directs.map(({ text }) => text)).not.toContain(BAR.player);
});

it('says that a blank picture is not the game', async () => {
  expect((await send(drawScreen(undefined, () => {}))).text).toContain("doesn't look like Slay the Spire");
});
