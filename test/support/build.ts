import { execSync } from 'node:child_process';

/** The tests run the build, so however they are started, it must be of the source as it stands. */
export default function build() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
