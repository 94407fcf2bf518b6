import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replyText } from '../../src/command-kit/reply.ts';
import { type GraphQuery, searchGraph } from '../../src/graph/answer.ts';
import { type LevelGraph, parseLevelGraph } from '../../src/graph/level-graph.ts';
import { levelGraphReply } from '../../src/replies/graph/reply.ts';
import { hasRecordings, readRecording } from '../support/recordings.ts';

/** The first worked example of Rahardjo (ITB, 2021). */
const SIX = 'A -- B 5; A -- C 2; C -- D 1; C -- F 6; D -- B 1; D -- F 4; B -- E 4; B -- F 5';
const ask = async (text: string, query: GraphQuery, pictures = false) =>
  levelGraphReply(searchGraph(parseLevelGraph(text), query), pictures);
const route = (path: string, cost: number) => ({ path: path.split(' '), cost });
const chain = (length: number) => Array.from({ length }, (_, at) => `n${at} -> n${at + 1} 2`).join('\n');

describe('the published examples', () => {
  it('routes the six nodes, with the queue table', async () => {
    const { data, headline, sections } = await ask(SIX, { from: 'a', to: 'F', show: 'steps' });
    expect(headline).toBe('A → C → D → F costs 7.');
    expect(data).toMatchObject({ routes: [route('A C D F', 7)], settled: [...'ACDBF'] });
    expect(sections[0]!.lines).toEqual([
      'Node  Cost  Via  Queue',
      'A     0     -    C:2 B:5',
      'C     2     A    D:3 B:5 F:8',
      'D     3     C    B:4 F:7',
      'B     4     D    F:7 E:8',
      'F     7     D    E:8',
    ]);
  });

  it.skipIf(!hasRecordings)('settles the small act in the published order', async () => {
    const { data } = await ask(readRecording('graphs/small-act.txt'), { from: 'A', to: 'R', show: 'steps' });
    expect(data).toMatchObject({ routes: [route('A D G N R', 25)], settled: [...'ABCDFEGHIKJNMLR'] });
  });

  it
    .skipIf(!hasRecordings)
    .each([route('1 3 4 6 8 15 16', 242), route('5 4 6 8 15 17 14', 239), route('10 9 8 6 4 3 1 0', 295)])(
    'finds the path of cost $cost in the 20-room level',
    async (best) => {
      const { data } = await ask(readRecording('graphs/center-perks.txt'), {
        from: best.path[0],
        to: best.path.at(-1),
      });
      expect(data.routes).toEqual([best]);
    },
  );
});

describe('one pair', () => {
  it.each([
    [{ avoid: 'D' }, route('A C F', 8)],
    [{ avoid: 'F--D' }, route('A C F', 8)],
    [{ avoid: 'F->D' }, route('A C D F', 7)],
    [{ avoid: 'd-f c—f' }, route('A C D B F', 9)],
    [{ avoid: 'C, D -- F' }, route('A B F', 10)],
    [{ via: 'E' }, route('A C D B E B F', 17)],
  ])('obeys %j', async (query, best) => {
    expect((await ask(SIX, { from: 'A', to: 'F', ...query })).data.routes).toEqual([best]);
  });

  it('answers "No path"', async () => {
    const { headline, data } = await ask('A -> B 1', { from: 'B', to: 'A' });
    expect([headline, data.routes]).toEqual(['No path from B to A.', []]);
  });

  it("scores the player's path, and takes the ends from it", async () => {
    const reply = await ask(SIX, { path: 'A > B > F' });
    expect(reply.data).toMatchObject({ yours: route('A B F', 10), routes: [route('A C D F', 7)] });
    expect(replyText(reply)).toContain('costs 10, 3 more');
    expect((await ask(SIX, { path: 'A B', to: 'F' })).warnings[0]).toMatch(/do not compare/);
  });

  it.each([
    [{ from: 'Z' }, /node "Z"/],
    [{ avoid: 'A--F' }, /no edge "A--F"/],
    [{ path: 'A F' }, /no edge leads from "A" to "F"/],
    [{ from: 'A', via: 'B' }, /both from and to/],
  ])('refuses %j', (query, message) => expect(ask(SIX, query)).rejects.toThrow(message));

  it.each([
    ['A -- B 1; A @ 0,0', /"B" has no position/],
    ['A -- B 1; A @ 0,0; B @ 3,4', /less than its length/],
  ])('says why A* is unsafe on %j', async (text, why) => {
    const { warnings, data } = await ask(text, { from: 'A', to: 'B', style: 'astar' });
    expect(warnings[0]).toMatch(why);
    expect(data).toMatchObject({ style: 'dijkstra', routes: [route('A B', 1)] });
  });

  it('under A* leaves out a node that lies the wrong way', async () => {
    const text = 'S -- W; S -- G; S @ 0,0; W @ -1,0; G @ 5,0';
    const settled = async (style: GraphQuery['style']) =>
      (await ask(text, { from: 'S', to: 'G', style, show: 'steps' })).data.settled;
    expect([await settled('dijkstra'), await settled('astar')]).toEqual([[...'SWG'], [...'SG']]);
  });

  it('draws small graphs only', async () => {
    expect((await ask(SIX, { from: 'A', to: 'F' }, true)).pictures).toHaveLength(1);
    const large = await ask(chain(200), { from: 'n0' }, true);
    expect([large.pictures, large.notes.at(-1)]).toEqual([[], expect.stringMatching(/^No picture/)]);
  });
});

describe('distances', () => {
  it('holds a node named __proto__ like any other', async () => {
    const json = async (query: GraphQuery) =>
      JSON.stringify((await ask('__proto__ -> b 0.1; b -> c 0.2', query)).data.distances);
    expect(await json({ from: '__proto__' })).toBe('{"__proto__":{"__proto__":0,"b":0.1,"c":0.3}}');
    expect(await json({ to: 'b' })).toBe('{"b":{"b":0},"__proto__":{"b":0.1}}');
  });

  it('stays short in text and whole in data', async () => {
    const reply = await ask(chain(3000), { from: 'n0', to: 'n3000', show: 'steps' });
    expect(replyText(reply).length).toBeLessThan(1500);
    expect(reply.data.settled).toHaveLength(3001);
  });

  it('states the limit for all pairs', () => expect(ask(chain(1000), {})).rejects.toThrow(/1000 nodes/));
});

describe('against every simple path', () => {
  function cheapest(graph: LevelGraph, at: number, goal: number, seen: number[] = []): number {
    if (at === goal) return 0;
    const costs = [...graph.edges].map(({ from, to, weight, directed }) => {
      const next = from === at ? to : to === at && !directed ? from : at;
      return next === at || seen.includes(next) ? Infinity : weight + cheapest(graph, next, goal, [...seen, at]);
    });
    return Math.min(...costs);
  }

  it('every form of the question gives the least cost', async () => {
    const points = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: 6, maxLength: 6 });
    const links = fc.array(fc.tuple(fc.nat(5), fc.constantFrom('--', '->'), fc.nat(5), fc.nat(6)), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(points, links, async (places, edges) => {
        const length = (a: number, b: number) =>
          Math.ceil(Math.hypot(...places[a]!.map((v, axis) => v - places[b]![axis]!)));
        const graph = parseLevelGraph(
          [
            ...places.map((place, node) => `${node} @ ${place}`),
            ...edges.map(([a, link, b, extra]) => `${a} ${link} ${b} ${length(a, b) + extra}`),
          ].join('\n'),
        );
        const data = async (query: GraphQuery) => (await levelGraphReply(searchGraph(graph, query), false)).data;
        const table = (starts: number[], goals: number[]) => {
          const expected: Record<number, Record<number, number>> = {};
          for (const from of starts) {
            for (const to of goals) {
              const cost = cheapest(graph, from, to);
              if (cost < Infinity) expected[from] = { ...expected[from], [to]: cost };
            }
          }
          return expected;
        };
        const all = [...places.keys()];
        expect((await data({})).distances).toEqual(table(all, all));
        expect((await data({ from: '0' })).distances).toEqual(table([0], all));
        expect((await data({ to: '0' })).distances).toEqual(table(all, [0]));
        const cost = cheapest(graph, 0, 5);
        for (const style of ['dijkstra', 'astar'] as const) {
          const found = await data({ from: '0', to: '5', style });
          expect(found).toMatchObject({ style, routes: cost < Infinity ? [{ cost }] : [] });
          for (const { path } of found.routes as { path: string[] }[]) {
            expect((await data({ path: path.join(' ') })).yours).toEqual({ path, cost });
          }
        }
      }),
    );
  });
});
