import type { Section } from '../../command-kit/reply.ts';
import type { RoutePlan } from '../../route/plan.ts';
import { rounded } from '../../route/reasons.ts';

const MOST_ROWS = 80;

/** The order in which rooms leave the queue. Where weights depend on the path, a room leaves once for each trail. */
export function stepsOf({ settled }: RoutePlan): { section: Section; settled: string[] } {
  const rows = settled
    .slice(0, MOST_ROWS)
    .map(({ room, cost, from }, step) => [`${step + 1}`, room.id, `${rounded(cost)}`, from?.id ?? 'start']);
  const lines = [['step', 'room', 'total', 'from'], ...rows].map((cells) =>
    cells
      .map((cell) => cell.padEnd(6))
      .join(' ')
      .trimEnd(),
  );
  if (settled.length > MOST_ROWS) lines.push(`and ${settled.length - MOST_ROWS} more`);
  return { section: { title: "Dijkstra's queue", lines, aligned: true }, settled: settled.map(({ room }) => room.id) };
}
