import type { Section } from '../../command-kit/reply.ts';
import type { LevelGraph } from '../../graph/level-graph.ts';
import type { Trace } from '../../graph/way.ts';

export const MOST_LINES = 25;
const MOST_PATH_NAMES = 30;

/** Drops the noise of binary fractions: 0.1 + 0.2 is 0.3. */
export const exactCost = (cost: number): number => (Number.isInteger(cost) ? cost : Number(cost.toPrecision(14)));

export const costText = (cost: number): string => String(Number(cost < 1 ? cost.toPrecision(3) : cost.toFixed(3)));

export function pathText({ nodes }: LevelGraph, path: readonly number[]): string {
  const names = (part: readonly number[]) => part.map((node) => nodes.nameOf(node)).join(' → ');
  if (path.length <= MOST_PATH_NAMES) return names(path);
  return `${names(path.slice(0, 10))} → … ${path.length - 20} more … → ${names(path.slice(-10))}`;
}

/** `lines`, and a count of the rest if they are not all. */
export function withRest(lines: readonly string[], total: number): string[] {
  return total > lines.length ? [...lines, `… and ${total - lines.length} more`] : [...lines];
}

/** A line for each of the first nodes, and a count of the rest. */
export function firstLines(nodes: Int32Array, line: (node: number) => string): string[] {
  return withRest(Array.from(nodes.subarray(0, MOST_LINES), line), nodes.length);
}

export function alignedSection(title: string, rows: readonly (readonly string[])[]): Section {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
  return { title, lines, aligned: true };
}

/** The queue table. Its numbers are priorities, so under A* they include the estimate. */
export function stepsSection({ nodes }: LevelGraph, searches: readonly Trace[]): Section {
  const steps = searches.flatMap((search) => search.steps).slice(0, MOST_LINES);
  const total = searches.reduce((sum, { settledCount }) => sum + settledCount, 0);
  const rows = steps.map(({ settled, queue, queueLength }) => [
    nodes.nameOf(settled.node),
    costText(settled.cost),
    settled.previous < 0 ? '-' : nodes.nameOf(settled.previous),
    withRest(
      queue.map(({ node, priority }) => `${nodes.nameOf(node)}:${costText(priority)}`),
      queueLength,
    ).join(' '),
  ]);
  const title = total > steps.length ? `The first ${steps.length} of ${total} steps` : 'Steps';
  return alignedSection(title, [['Node', 'Cost', 'Via', 'Queue'], ...rows]);
}
