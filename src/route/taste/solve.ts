/** The x for which `matrix` x = `right`, by elimination. The matrix is positive definite, so it needs no pivoting. */
export function solve(matrix: readonly (readonly number[])[], right: readonly number[]): number[] {
  const rows = matrix.map((row, at) => [...row, right[at]!]);
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const times = row === pivot ? 0 : row[at]! / pivot[at]!;
      for (let column = at; column < row.length; column++) row[column]! -= times * pivot[column]!;
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}
