import { conditionOf, type Leg, picksOf, recordedLegs, sureSteps } from '../../scripts/route-fit/legs.ts';
import { mean } from '../../src/maths/mean.ts';
import { routeModel } from '../../src/models/route.ts';
import { findRoutes } from '../../src/route/search.ts';
import { makeStyle, type Weights } from '../../src/route/styles.ts';
import { chancesOf, leaningsOf, learnTaste } from '../../src/route/taste/learn.ts';

const MANY_RUNS = 100;
/** Those that are one person's, and whose file names give their order. */
const isOnePlayer = (group: string) => !/metrics|chegs/.test(group);
const timeOf = ({ file }: Leg) => Number(/(\d{10})/.exec(file)?.[1]);

/** For each fork, whether the route with these leanings goes the player's way. */
function agreement(legs: readonly Leg[], leanings: Weights) {
  return legs.flatMap((leg) =>
    sureSteps(leg).flatMap((step) => {
      const { map, rooms } = leg.walk!;
      const offered = rooms[step - 1]?.next ?? map.rows[0]!;
      if (offered.length < 2 || !offered.includes(rooms[step]!)) return [];
      const condition = conditionOf(leg.floors[step]!.before);
      const input = { weights: {}, condition, fromRow: step - 1, rows: map.rows.length, wantsBurning: false };
      const style = makeStyle({ ...input, name: 'mine', leanings });
      return Number(findRoutes({ map, style, walked: rooms.slice(0, step) }, 1).routes[0]!.ahead[0] === rooms[step]);
    }),
  );
}

/** Learns from the earlier half of each player's runs, and predicts the forks of the later half. */
export function reportTaste() {
  const { forks } = routeModel();
  const legs = recordedLegs(({ group }) => isOnePlayer(group)).sort((a, b) => timeOf(a) - timeOf(b));
  const rows = [...new Set(legs.map(({ group }) => group))].flatMap((group) => {
    const own = legs.filter((leg) => leg.group === group);
    const runs = [...new Set(own.map(({ run }) => run))];
    if (runs.length < MANY_RUNS) return [];
    const earlier = new Set(runs.slice(0, runs.length / 2));
    const later = own.filter(({ run }) => !earlier.has(run));
    const { terms } = learnTaste(forks, own.filter(({ run }) => earlier.has(run)).flatMap(picksOf));
    const picks = later.flatMap(picksOf);
    const [ordinary, learned] = [forks, terms].map((each) =>
      picks.map(({ ways }) => -Math.log(chancesOf(each, ways)[0]!)),
    );
    const agreed = [{}, leaningsOf(forks), leaningsOf(terms)].map((leanings) => agreement(later, leanings));
    return { group, columns: [...agreed, ordinary!, learned!] };
  });
  const all = { group: 'all', columns: [0, 1, 2, 3, 4].map((at) => rows.flatMap(({ columns }) => columns[at]!)) };
  console.log('forks; route agrees: balanced, ordinary, learned; log loss: ordinary, learned');
  for (const { group, columns } of [...rows, all])
    console.log(group.slice(0, 40).padEnd(42), columns[0]!.length, ...columns.map((column) => mean(column).toFixed(3)));
}
