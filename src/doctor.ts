// Each check imports what it needs, so that a native library that does not load is a finding and not a crash.
import { createRequire } from 'node:module';
import type { Settings } from './settings.ts';

export interface Finding {
  readonly check: 'Token' | 'Application' | 'Store' | 'Redis' | 'Drawing' | 'Pictures';
  readonly verdict: 'ok' | 'fix' | 'skipped';
  readonly text: string;
}

const REINSTALL = 'Delete node_modules and install again on this machine, without --omit=optional.';

const firstLine = (error: unknown): string => String(error instanceof Error ? error.message : error).split('\n')[0]!;

/** `examine` gives a problem with what to do about it, or nothing if all is well. */
async function findingOf(
  check: Finding['check'],
  whenWell: string,
  examine: () => Promise<string | undefined>,
): Promise<Finding> {
  const problem = await examine().catch((error) => `It could not be run (${firstLine(error)}). ${REINSTALL}`);
  return problem ? { check, verdict: 'fix', text: problem } : { check, verdict: 'ok', text: whenWell };
}

async function examineDiscord({ token, guildId }: Settings, origin?: string): Promise<Finding[]> {
  const unchecked: Finding = { check: 'Application', verdict: 'skipped', text: 'It needs a token that works.' };
  if (!token) {
    const text = "DISCORD_TOKEN is not set. Copy .env.example to .env and put the bot's token there.";
    return [{ check: 'Token', verdict: 'fix', text }, unchecked];
  }
  const { checkApplication } = await import('./discord/check.ts');
  const { tokenProblem, problems } = await checkApplication(token, guildId, origin);
  if (tokenProblem) return [{ check: 'Token', verdict: 'fix', text: tokenProblem }, unchecked];
  const accepted: Finding = { check: 'Token', verdict: 'ok', text: 'Discord accepts it.' };
  if (problems.length === 0) return [accepted, { check: 'Application', verdict: 'ok', text: 'Its settings fit.' }];
  return [accepted, ...problems.map((text): Finding => ({ check: 'Application', verdict: 'fix', text }))];
}

function examineStore({ dataDir }: Settings): Promise<Finding> {
  return findingOf('Store', `It can be kept in ${dataDir}.`, async () => {
    const { checkStore } = await import('./store/check.ts');
    return checkStore(dataDir);
  });
}

async function examineRedis({ redisUrl }: Settings): Promise<Finding> {
  if (!redisUrl) return { check: 'Redis', verdict: 'skipped', text: 'REDIS_URL is not set, so all work is done here.' };
  return findingOf('Redis', 'It can carry the queue.', async () => {
    const { checkRedis } = await import('./jobs/queue/check.ts');
    const problem = await checkRedis(redisUrl);
    return problem && `${problem} Correct that server or REDIS_URL, or leave REDIS_URL blank to do all work here.`;
  });
}

function examineDrawing(): Promise<Finding> {
  return findingOf('Drawing', 'A test picture was drawn.', async () => {
    // Node 20 crashes after a failed import of a CommonJS module, even one that is caught.
    createRequire(import.meta.url)('@napi-rs/canvas');
    const [{ drawPage }, { missingFonts }] = await Promise.all([
      import('./render/page.ts'),
      import('./render/text.ts'),
    ]);
    await drawPage({ title: 'Spirewise', legend: [], bodyHeight: 1, drawBody: () => {} });
    const missing = missingFonts();
    return missing.length > 0 ? `The font ${missing[0]} does not load. ${REINSTALL}` : undefined;
  });
}

const ONE_PIXEL_PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAABHNCSVQICAgIfAhkiAAAAAFzUkdCAK7OHOkAAAALSURBVAiZY2AAAgAABQABYlUyiAAAAABJRU5ErkJggg==';

async function examinePictures({ readPictures }: Settings): Promise<Finding> {
  if (!readPictures) return { check: 'Pictures', verdict: 'skipped', text: 'READ_PICTURES is false.' };
  return findingOf('Pictures', 'The screenshot reader starts, and reads.', async () => {
    const { createScreenReader } = await import('./jobs/screen-reader.ts');
    const reader = createScreenReader();
    await reader.read(Buffer.from(ONE_PIXEL_PNG, 'base64')).finally(reader.close);
    return undefined;
  });
}

/** `origin` takes the place of Discord's own hosts. */
export async function examine(settings: Settings, origin?: string): Promise<Finding[]> {
  const findings = await Promise.all([
    examineDiscord(settings, origin),
    examineStore(settings),
    examineRedis(settings),
    examineDrawing(),
    examinePictures(settings),
  ]);
  return findings.flat();
}

export function findingLine({ check, verdict, text }: Finding): string {
  return `${(verdict === 'fix' ? 'FIX' : verdict).padEnd(8)}${check.padEnd(13)}${text}`;
}
