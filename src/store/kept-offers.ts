import { createHash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Sql } from './connection.ts';
import { type Offer, offerSchema } from './offer.ts';

const LIFETIME_MS = 7 * 24 * 3_600_000;
const MOST_OFFER_BYTES = 2_000_000;
/** From this length, a text is kept apart and its offers hold its hash. */
const LONG_TEXT = 256;

const bodyRow = z.object({ body: z.string() }).optional();
const totalRow = z.object({ bytes: z.number() });
const reference = z.strictObject({ textHash: z.string() });

/** Texts are kept as JSON, which carries NUL and lone surrogates through SQLite. */
function pack(offer: Offer): { body: string; texts: { hash: string; body: string }[] } {
  const texts = new Map<string, { hash: string; body: string }>();
  const body = JSON.stringify(offer, (_, value: unknown) => {
    if (typeof value !== 'string' || value.length < LONG_TEXT) return value;
    if (!texts.has(value)) {
      const json = JSON.stringify(value);
      texts.set(value, { hash: createHash('sha256').update(json).digest('base64url'), body: json });
    }
    return { textHash: texts.get(value)!.hash };
  });
  return { body, texts: [...texts.values()] };
}

/** The offer's new id, or `undefined` if it is too large. The oldest offers go until all fit in `maxBytes`. */
export function keepOffer(sql: Sql, offer: Offer, now: number, maxBytes: number): string | undefined {
  const { body, texts } = pack(offer);
  const size = texts.reduce((sum, text) => sum + Buffer.byteLength(text.body), Buffer.byteLength(body));
  if (size > Math.min(MOST_OFFER_BYTES, maxBytes)) return undefined;
  const id = randomBytes(16).toString('base64url');
  sql('INSERT INTO offers (id, expires_ms, body) VALUES (?, ?, ?)').run(id, now + LIFETIME_MS, body);
  for (const text of texts) {
    sql('INSERT OR IGNORE INTO texts (hash, body) VALUES (?, ?)').run(text.hash, text.body);
    sql('INSERT INTO offer_texts (offer, hash) VALUES (?, ?)').run(id, text.hash);
  }
  const total = (): number => totalRow.parse(sql('SELECT bytes FROM offer_total').get()).bytes;
  while (total() > maxBytes) {
    const { changes } = sql('DELETE FROM offers WHERE serial = (SELECT min(serial) FROM offers)').run();
    if (changes === 0) return undefined;
  }
  return id;
}

export function findOffer(sql: Sql, id: string, now: number): Offer | undefined {
  const row = bodyRow.parse(sql('SELECT body FROM offers WHERE id = ? AND expires_ms > ?').get(id, now));
  if (!row) return undefined;
  const rows = sql('SELECT hash, body FROM offer_texts JOIN texts USING (hash) WHERE offer = ?').all(id);
  try {
    const kept = z.array(z.object({ hash: z.string(), body: z.string() })).parse(rows);
    const texts = new Map(kept.map(({ hash, body }): [string, unknown] => [hash, JSON.parse(body)]));
    const restore = (_: string, value: unknown): unknown => {
      const hash = reference.safeParse(value).data?.textHash;
      return hash && texts.has(hash) ? texts.get(hash) : value;
    };
    return offerSchema.parse(JSON.parse(row.body, restore));
  } catch {
    return undefined;
  }
}

export function sweepOffers(sql: Sql, now: number): void {
  sql('DELETE FROM offers WHERE expires_ms <= ?').run(now);
}
