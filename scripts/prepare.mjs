// Builds after an install. A production install has no compilers, so it builds in a temporary copy that has them.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SOURCES = ['package.json', 'package-lock.json', 'tsconfig.json', 'src', 'commands', 'kernel', 'assets'];

const run = (command, cwd) => execSync(command, { cwd, stdio: 'inherit' });

function buildInCopy() {
  const copy = mkdtempSync(join(tmpdir(), 'spirewise-build-'));
  try {
    for (const name of SOURCES) cpSync(name, join(copy, name), { recursive: true });
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', copy);
    run('npm run build', copy);
    cpSync(join(copy, 'dist'), 'dist', { recursive: true });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

if (existsSync('node_modules/typescript')) run('npm run build', '.');
else buildInCopy();
