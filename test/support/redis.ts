import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../terminal/scratch.ts';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A process that ends with the test, and all that it has written so far. */
export function started(command: string, args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(command, args, { cwd: scratchFolder(), env });
  const running = {
    child,
    output: '',
    says: (text: string) => vi.waitUntil(() => running.output.includes(text), 30_000),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (bytes) => {
      running.output += bytes;
    });
  onTestFinished(() => void child.kill('SIGKILL'));
  return running;
}

export async function startRedis(port: number, ...settings: string[]) {
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...settings];
  const redis = started('redis-server', args, process.env);
  await redis.says('Ready to accept');
  return redis.child;
}
