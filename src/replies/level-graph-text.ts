import type { Section } from '../command/reply.ts';
import type { Search } from '../map/dijkstra.ts';
import type { LevelGraph } from '../map/level-graph.ts';

export const MAX_LINES = 25;
const MAX_PATH_NAMES = 30;
const MAX_QUEUE_SHOWN = 6;

/** Drops the noise of binary fractions: 0.1 + 0.2 is 0.3. */
export const exactCost = (cost: number): number => (Number.isInteger(cost) ? cost : Number(cost.toPrecision(14)));

export const costText = (cost: number): string => String(Number(cost < 1 ? cost.toPrecision(3) : cost.toFixed(3)));

export function pathText({ nodes }: LevelGraph, path: readonly number[]): string {
  const names = (part: readonly number[]) => part.map((node) => nodes[node]!.name).join(' → ');
  if (path.length <= MAX_PATH_NAMES) return names(path);
  return `${names(path.slice(0, 10))} → … ${path.length - 20} more … → ${names(path.slice(-10))}`;
}

/** A line for each of the first items, and a count of the rest. */
export function firstLines<T>(items: readonly T[], line: (item: T) => string, most = MAX_LINES): string[] {
  const lines = items.slice(0, most).map(line);
  return items.length > most ? [...lines, `… and ${items.length - most} more`] : lines;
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
export function stepsSection({ nodes }: LevelGraph, searches: readonly Search[]): Section {
  const steps = searches.flatMap((search) => search.steps).slice(0, MAX_LINES);
  const total = searches.reduce((sum, { settled }) => sum + settled.length, 0);
  const rows = steps.map(({ settled, queue }) => [
    nodes[settled.node]!.name,
    costText(settled.cost),
    nodes[settled.previous]?.name ?? '-',
    firstLines(queue, ({ node, priority }) => `${nodes[node]!.name}:${costText(priority)}`, MAX_QUEUE_SHOWN).join(' '),
  ]);
  const title = total > steps.length ? `The first ${steps.length} of ${total} steps` : 'Steps';
  return alignedSection(title, [['Node', 'Cost', 'Via', 'Queue'], ...rows]);
}
