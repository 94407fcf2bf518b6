import { mean, sum } from '../../src/maths/mean.ts';

/** The cluster-robust standard error of the mean. Values with the same cluster need not be independent. */
export function standardError(values: readonly number[], clusters: readonly unknown[] = [...values.keys()]) {
  const middle = mean(values);
  const residuals = new Map<unknown, number>();
  for (const [at, value] of values.entries())
    residuals.set(clusters[at], (residuals.get(clusters[at]) ?? 0) + value - middle);
  const { size } = residuals;
  if (size < 2) return undefined;
  const squares = sum([...residuals.values()].map((residual) => residual ** 2));
  return Math.sqrt((squares * size) / (size - 1)) / values.length;
}

export function withError(values: readonly number[], clusters?: readonly unknown[]) {
  return `${mean(values).toFixed(1)} ± ${standardError(values, clusters)?.toFixed(1) ?? '?'}`;
}

/** The first row is the heading. */
export function printTable(title: string, rows: readonly (readonly string[])[]) {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  console.log(`\n${title}`);
  for (const row of rows) {
    const cells = row.map((cell, column) => cell.padEnd(widths[column]!));
    console.log(cells.join('   ').trimEnd());
  }
}
