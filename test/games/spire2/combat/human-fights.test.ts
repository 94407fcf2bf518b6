// @module-tag long
import { beforeAll, describe, expect, it } from 'vitest';
import type { Content } from '../../../../src/combat/content.ts';
import { OLD_STABLE } from '../../../../src/games/spire2/combat/content.ts';
import { changed } from '../../../../src/games/spire2/combat/define.ts';
import { Catalog } from '../../../../src/input/names.ts';
import type { HumanFight } from '../../../support/human-fights.ts';
import { hasRecordings, recordedRows } from '../../../support/recordings.ts';
import { damageFits, replayFight, type Verdict } from '../../../support/replay-fight.ts';

const WIDTHS = [30, 200, 1500];

/** The steps that no branch of the engine gives, by cause. */
const MISSES: Record<string, string[]> = {};

/** The fights in which the engine would refuse a recorded play, by cause. */
const REFUSALS: Record<string, string[]> = {
  'early snapshots upset the piles, and Grand Finale needs an empty one': ['L081UMJX4M-33'],
};

/** The content with 1 more on one of a card's numbers. */
function miscounted(id: string, number: string): Content {
  const def = OLD_STABLE.cards.get(id)!;
  const wrong = changed(def, { n: { [number]: [def.card(0).n[number]! + 1, def.card(1).n[number]! + 1] } });
  const cards = OLD_STABLE.cards.entries.map((each) => (each === def ? wrong : each));
  return { ...OLD_STABLE, cards: new Catalog('card', cards) };
}

const isMissed = ({ result }: Verdict) => result === 'missed';

describe.skipIf(!hasRecordings)("people's Spire 2 fights, replayed from their first turn", () => {
  let replays: { fight: HumanFight; verdicts: Verdict[] }[];
  const replayOf = (id: string) => replays.find(({ fight }) => fight.id === id)!;

  beforeAll(() => {
    replays = recordedRows('sts2-fights.jsonl.gz').map((fight) => ({
      fight,
      verdicts: replayFight(OLD_STABLE, fight, WIDTHS),
    }));
  }, 120_000);

  it("give or allow the enemies' recorded HP at each step", () => {
    const verdicts = replays.flatMap((replay) => replay.verdicts);
    const steps = verdicts.filter(({ kind }) => kind !== 'start');
    const count = (fits: (step: Verdict) => boolean) => steps.filter(fits).length;
    console.info({
      steps: steps.length,
      endingTheFight: count(({ kind }) => kind === 'last'),
      neededChance: count(({ result }) => result === 'allowed'),
      missed: count(isMissed),
      handCorrected: count(({ handFits }) => !handFits),
    });

    const known = Object.values(MISSES).flat();
    expect(verdicts.filter((step) => isMissed(step) && !known.includes(step.id))).toEqual([]);
    expect(
      verdicts
        .filter(isMissed)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(known.sort());
    // Each snapshot starts a step, and so does the start of a fight whose first action has none.
    const starts = replays.flatMap(({ fight }) => fight.actions.filter(({ enemies }, at) => enemies || at === 0));
    expect(steps).toHaveLength(starts.length);
    expect(1 - count(isMissed) / steps.length).toBeGreaterThanOrEqual(0.97);
  });

  it('allow the HP that the player lost in each fight', () => {
    const wrong = replays.filter(({ fight, verdicts }) => !damageFits(fight, verdicts.at(-1)!));
    expect(wrong.map(({ fight }) => fight.id)).toEqual([]);
  });

  it('allow every play, but for the known refusals', () => {
    // Happy Flower's counter is not recorded, so neither is the energy in a fight with it.
    const known = replays.filter(({ fight }) => !fight.relics.includes('HAPPY_FLOWER'));
    const refusing = known.filter(({ verdicts }) => verdicts.some(({ isLegal }) => !isLegal));
    expect(refusing.map(({ fight }) => fight.id).sort()).toEqual(Object.values(REFUSALS).flat().sort());
  });

  it.each([
    ['BLUDGEON', '89U21BV1TZ-8'],
    ['DAGGER_THROW', 'L081UMJX4M-39'],
    ['SOLAR_STRIKE', 'DJDCSAQZNR-22'],
    ['FETCH', 'QRWCVDPZN5-15'],
    ['COLD_SNAP', 'TZEKRYTSNT-8'],
  ])('miss a step once %s deals 1 too many', (card, id) => {
    const { fight, verdicts } = replayOf(id);
    expect(verdicts.some(isMissed)).toBe(false);
    expect(replayFight(miscounted(card, 'damage'), fight, [200]).some(isMissed)).toBe(true);
  });

  it('count a miss once, and go on from the recorded HP', () => {
    // Bludgeon is the second action, and later the killing blow.
    const verdicts = replayFight(miscounted('BLUDGEON', 'damage'), replayOf('89U21BV1TZ-8').fight, WIDTHS);
    expect(verdicts.filter(isMissed)).toMatchObject([{ id: '89U21BV1TZ-8:1', ours: '37/84', recorded: '38/84' }]);
  });

  it("miss the player's loss once Defend blocks 1 too many", () => {
    const { fight } = replayOf('89U21BV1TZ-2');
    const verdicts = replayFight(miscounted('DEFEND_IRONCLAD', 'block'), fight, WIDTHS);
    expect(damageFits(fight, verdicts.at(-1)!)).toBe(false);
  });
});
