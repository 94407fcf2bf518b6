// @module-tag long
import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import type { NeowOffer } from '../../../../src/games/api/neow.ts';
import { STARTER_UPGRADES } from '../../../../src/games/spire1/catalog/relic-names.ts';
import { spire1 } from '../../../../src/games/spire1/index.ts';
import { spire1Neow } from '../../../../src/games/spire1/neow/index.ts';
import {
  COSTS,
  FIRST_OPTIONS,
  optionsCosting,
  SECOND_OPTIONS,
  SHORT_BLESSING,
} from '../../../../src/games/spire1/neow/options.ts';
import { UNLOCK_STEPS } from '../../../../src/games/spire1/neow/unlock-steps.ts';
import { CLASS_CARDS, COLORLESS_CARDS, CURSES } from '../../../../src/games/spire1/rewards/card-pools.ts';
import { relicPool, transformPool } from '../../../../src/games/spire1/rewards/pools.ts';
import { POTIONS } from '../../../../src/games/spire1/rewards/potion-pools.ts';
import { RELIC_TIERS } from '../../../../src/games/spire1/rewards/relic-pools.ts';
import { seedText } from '../../../../src/games/spire1/seed.ts';
import {
  hasRecordings,
  readRecording,
  recordedJson,
  recordedRows,
  recordingPath,
} from '../../../support/recordings.ts';
import { idsOf, setupWith } from './setup.ts';

type Row = ReturnType<typeof recordedRows>[number];
interface Case {
  readonly run: Row;
  readonly menu: readonly NeowOffer[];
  readonly taken: NeowOffer | undefined;
  readonly bosses: readonly string[];
}

const setupOf = ({ seed, character, ascension }: Row) =>
  setupWith({ seed: seedText(BigInt(seed)), character, ascension });
const gifts = ({ taken }: Case, group = 0) => idsOf(taken!.results[0]!.groups.at(group)!.gifts);
const fight = ({ taken }: Case) => taken!.results[0]!.firstFight!;
const same = (a: readonly string[], b: readonly string[]) => a.toSorted().join() === b.toSorted().join();

function expectRate(hits: readonly boolean[], atLeast: number, samples: number) {
  expect(hits.length).toBeGreaterThanOrEqual(samples);
  expect(hits.filter(Boolean).length / hits.length).toBeGreaterThanOrEqual(atLeast);
}

describe.skipIf(!hasRecordings)('Neow in recorded Spire 1 runs', () => {
  let cases: Case[];
  const took = (wanted: RegExp, ascension = 0) =>
    cases.filter(({ run, taken }) => taken && wanted.test(taken.id) && run.ascension >= ascension);
  beforeAll(() => {
    cases = recordedRows('sts1-runs.jsonl.gz')
      .filter((run) => run.stock)
      .map((run) => {
        const { offers: menu, omens } = spire1Neow.predict(setupOf(run));
        const taken = menu.find(({ id, cost }) => id === run.neow.bonus && (cost?.id ?? 'NONE') === run.neow.cost);
        return { run, menu, taken, bosses: omens.find(({ key }) => key === 'bosses')!.value as string[] };
      });
  }, 60_000);

  it('has the pools in the order of the game', () => {
    const [cards, relics, potions, names, neow, unlocks] = [
      'cards',
      'relics',
      'potions',
      'names',
      'neow',
      'unlocks',
    ].map((name) => recordedJson(`sts1-pools/${name}.json`));
    for (const id of idsOf(spire1.characters.entries)) {
      expect({ ...CLASS_CARDS[id], transform: transformPool(CLASS_CARDS[id]!) }).toEqual(cards[id]);
      for (const tier of RELIC_TIERS) expect(relicPool(id, tier, new Set())).toEqual(relics[id][tier]);
      expect(STARTER_UPGRADES[id]).toBe(relics[id].starterUpgrade);
      expect(idsOf(POTIONS[id]!)).toEqual(potions[id]);
      for (const potion of POTIONS[id]!) expect(potion.name).toBe(names.potions[potion.id]);
    }
    expect([COLORLESS_CARDS, CURSES, UNLOCK_STEPS]).toEqual([cards.COLORLESS, cards.CURSE, unlocks]);
    expect([FIRST_OPTIONS, SECOND_OPTIONS, COSTS]).toEqual([neow.slot1, neow.slot2, neow.costs]);
    for (const cost of COSTS) expect(optionsCosting(cost)).toEqual(neow.slot3ByCost[cost]);
  });

  it('offers every choice outside the short blessing, and every logged menu', () => {
    const full = cases.filter(({ run }) => run.neow.bonus && !SHORT_BLESSING.includes(run.neow.bonus));
    expectRate(
      full.map(({ taken }) => taken !== undefined),
      1,
      5558,
    );
    const logged = cases.filter(({ run }) => run.neow.skipped?.length === 3);
    const skipped = ({ menu, taken }: Case) =>
      menu.filter((offer) => offer !== taken).map(({ id, cost }) => [id, cost?.id ?? 'NONE']);
    expectRate(
      logged.map((one) => skipped(one).join() === one.run.neow.skipped.join()),
      1,
      100,
    );
  });

  it('names the bosses and the swap from ascension 15', () => {
    const hits = cases
      .filter(({ run }) => run.ascension >= 15)
      .flatMap(({ run, bosses }) =>
        run.bosses
          .filter(Boolean)
          .slice(0, 3)
          .map((boss: string, act: number) => boss === bosses[act]),
      );
    expectRate(hits, 3467 / 3468, 3468);
    expectRate(
      took(/BOSS/, 15).map((one) => one.run.firstRelics[0] === gifts(one)[0]),
      236 / 240,
      240,
    );
  });

  it('gives the cards, colorless cards and potions', () => {
    const offered = (list: Case[]) =>
      list.filter(({ run }) => run.neow.cards).map((one) => same(gifts(one), one.run.neow.cards));
    expectRate(offered(took(/^THREE_(RARE_)?CARDS/, 15)), 0.99, 100);
    expectRate(offered(took(/COLORLESS/)), 1, 300);
    const potions = took(/POTIONS/).filter(({ run }) => run.neow.potions?.length);
    expectRate(
      potions.map((one) => one.run.neow.potions.every((id: string) => gifts(one).includes(id))),
      1,
      100,
    );
  });

  it('gives the logged relics, transforms, rare cards and curses', () => {
    const logged = took(/./).filter(({ run }) => run.neow.log?.cardsObtained || run.neow.log?.relicsObtained);
    const hits = logged.flatMap((one) => {
      const { cardsObtained = [], relicsObtained = [] } = one.run.neow.log;
      const certain = one.taken!.results[0]!.groups.filter(({ label }) => label !== 'Choose one');
      return certain
        .flatMap((group) => idsOf(group.gifts))
        .map((id) => [...cardsObtained, ...relicsObtained].includes(id));
    });
    expectRate(hits, 1, 100);
  });

  it("gives the first fight's cards and gold", () => {
    const rewarded = took(/./, 15).filter(({ run }) => run.firstReward?.length);
    expectRate(
      rewarded.map((one) => same(idsOf(fight(one).cards), one.run.firstReward)),
      0.995,
      1500,
    );
    const plain = took(/CARD$|HP_BONUS|KILL/).filter(({ run, taken }) => !taken!.cost && run.floorReached > 1);
    expectRate(
      plain.map((one) => one.run.gold[0] === 99 + fight(one).gold),
      0.99,
      1500,
    );
  });

  it('explains the first rewards at ascension 0 with a likely profile', () => {
    const beginners = took(/./).filter(({ run }) => run.ascension === 0 && run.firstReward?.length === 3);
    const hits = beginners.slice(0, 60).map(({ run, menu, taken }) =>
      [...spire1Neow.likelyLocks(setupOf(run))].some((locks) => {
        const { results } = spire1Neow.predict({ ...setupOf(run), locks }).offers[menu.indexOf(taken!)]!;
        return same(idsOf(results[0]!.firstFight!.cards), run.firstReward);
      }),
    );
    expectRate(hits, 0.95, 60);
  });

  it('finds the small chest after four fights, when the third card was uncommon', () => {
    const hits = took(/CARD$|HP_BONUS|KILL|HUNDRED/).flatMap((one) => {
      const { rooms, gold } = one.run;
      const chest = rooms.indexOf('T');
      const found = gold[chest] - gold[chest - 1];
      const fourFights = chest > 0 && rooms.slice(0, chest).match(/[ME]/g).length === 4;
      const [left, middle, right] = fight(one).cards.map(({ id }) => spire1.cards.get(id)!.rarity);
      // Two cards of one rarity may hide a repeat, which moves the third card to a later draw.
      const uncommon = right === 'uncommon' && left !== middle;
      // A small chest holds about 25 gold, and the others 50 or 75.
      return fourFights && uncommon && found > 0 ? [found < 40] : [];
    });
    expectRate(hits, 1, 50);
  });

  it('reads unlocks from saves, and with them gives their first cards and potion', () => {
    const hits = readdirSync(recordingPath('sts1-saves'))
      .filter((name) => /^act(?!1-phone).*save$/.test(name))
      .flatMap((name) => {
        const text = readRecording(`sts1-saves/${name}`);
        const { setup, locks } = spire1.readRun({ name, text })!;
        const unmasked = Buffer.from(text, 'base64').map((byte, at) => byte ^ 'key'.charCodeAt(at % 3));
        const save = JSON.parse(text.startsWith('{') ? text : Buffer.from(unmasked).toString());
        // The Watcher's pools are those of this build, and a save from before it does not fit them.
        if (save.metric_build_version < '2020-01-14' && setup.character === 'WATCHER') return [];
        const { offers } = spire1Neow.predict({ ...setup, seat: 0, locks: locks! });
        // The short blessing leaves the streams alone, as the swap does in these saves.
        const { firstFight } = (offers.find(({ id }) => id === save.neow_bonus) ?? offers[3]!).results[0]!;
        const { picked, not_picked } = save.metric_card_choices[0];
        const potion = save.metric_potions_obtained.find(({ floor }: Row) => floor === 1)?.key;
        return [same(idsOf(firstFight!.cards), [picked, ...not_picked]), firstFight!.potion?.id === potion];
      });
    expectRate(hits, 1, 10);
  });
});
