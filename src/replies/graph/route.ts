import type { LevelGraph } from '../../graph/level-graph.ts';
import type { OwnPath, Way } from '../../graph/way.ts';
import type { GraphAnswer } from './distances.ts';
import { costText, exactCost, pathText } from './text.ts';

function ownPathText(graph: LevelGraph, way: Way, { path, cost, usesClosed, missesStops }: OwnPath) {
  const warnings = [
    usesClosed && 'Your path uses what you asked to avoid.',
    missesStops && `Your path does not go ${pathText(graph, way.stops)}, so the costs do not compare.`,
  ].filter((warning) => warning !== false);
  const compares = way.unreached === undefined && warnings.length === 0;
  const extra = exactCost(cost) - exactCost(way.cost);
  const verdict = extra > 0 ? `, ${costText(extra)} more` : ', as cheap as any';
  const line = `${pathText(graph, path)} costs ${costText(cost)}${compares ? verdict : ''}.`;
  return {
    warnings,
    section: { title: 'Your path', lines: [line] },
    data: { path: path.map((node) => graph.nodes.nameOf(node)), cost: exactCost(cost) },
  };
}

export function wayText(graph: LevelGraph, way: Way, withData: boolean): GraphAnswer {
  const { path, cost, unreached, pathEdges, searches } = way;
  const nameOf = (node: number) => graph.nodes.nameOf(node);
  const yours = way.yours && ownPathText(graph, way, way.yours);
  const shared = { warnings: yours?.warnings, sections: yours ? [yours.section] : [], searches };
  const data = (routes: unknown[]) => ({ routes, ...(yours && { yours: yours.data }) });
  if (unreached !== undefined)
    return { ...shared, headline: `No path from ${nameOf(path.at(-1)!)} to ${nameOf(unreached)}.`, data: data([]) };
  return {
    ...shared,
    headline: `${pathText(graph, path)} costs ${costText(cost)}.`,
    data: withData ? data([{ path: Array.from(path, nameOf), cost: exactCost(cost) }]) : {},
    path,
    pathEdges,
  };
}
