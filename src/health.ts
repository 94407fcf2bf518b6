import { once } from 'node:events';
import { createServer } from 'node:http';
import { InputError } from './input/error.ts';
import { quote } from './input/text.ts';

export interface Vitals {
  readonly gateway: boolean;
  readonly workers: boolean;
  readonly problems: readonly string[];
}

/** Answers `GET /health` for a supervisor, until the function that it gives is called. */
export async function serveHealth(host: string, port: number, read: () => Vitals): Promise<() => void> {
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/health') {
      response.writeHead(404).end();
      return;
    }
    const vitals = read();
    const ok = vitals.gateway && vitals.workers;
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ ok, ...vitals }));
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`The health endpoint cannot listen on ${quote(host)}, port ${port} (${error.code}).`, {
      suggestion: 'Change HEALTH_PORT or HEALTH_HOST.',
    });
  });
  return () => server.close().closeAllConnections();
}
