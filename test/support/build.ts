import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The tests run the build, so however they are started, it must be of the source as it stands. */
export default function build() {
  execSync('npx tsc --incremental --tsBuildInfoFile dist/build.tsbuildinfo', { stdio: 'inherit' });
  const builtAt = Math.min(changedAt('dist/sieve.wasm'), changedAt('dist/network.wasm'));
  const isStale = readdirSync('kernel').some((name) => changedAt(`kernel/${name}`) > builtAt);
  if (isStale) execSync('npm run --silent build:kernel', { stdio: 'inherit' });
}
