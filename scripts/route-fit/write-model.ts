import { writeFileSync } from 'node:fs';

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(4)) : value;

/** As JSON, with four significant digits. */
export function writeModel(path: string, model: object): void {
  writeFileSync(path, `${JSON.stringify(model, rounded)}\n`);
}
