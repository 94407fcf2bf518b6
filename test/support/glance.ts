import { pino } from 'pino';
import { expect } from 'vitest';
import type { Reply } from '../../src/command-kit/reply.ts';
import { TEXT_ONLY } from '../../src/discord/message.ts';
import { present } from '../../src/discord/present.ts';

const presenter = { store: { keep: () => 'id' }, log: pino({ level: 'silent' }), commandIds: new Map() };

/** The reply as Discord first shows it, after a check of its size and that it owns up to each warning. */
export function checkedGlance(reply: Reply, allowance = TEXT_ONLY) {
  const { content, embeds, components } = present({ ok: true, reply }, false, allowance, presenter);
  const controls = components.flatMap((row) => row.components);
  const labels = controls.flatMap((control) => ('label' in control ? [control.label] : []));
  expect(content.length, content).toBeLessThanOrEqual(700);
  expect(embeds).toEqual([]);
  expect(labels.length).toBeLessThanOrEqual(5);
  expect(controls.length - labels.length).toBeLessThanOrEqual(1);

  const [notice, hidden = 0] = /^⚠ (\d+) (?:more )?warnings?: press More\.$/m.exec(content) ?? [];
  const shown = (content.match(/^⚠ /gm) ?? []).length - (notice ? 1 : 0);
  expect(shown + Number(hidden), content).toBe(reply.warnings.length);
  if (notice) expect(labels).toContain('More');
  return { content, labels, hiddenWarnings: Number(hidden) };
}

/** A real question's answer is also never cut, and has room for its reason. */
export function expectReadAtAGlance(reply: Reply | undefined) {
  const { content } = checkedGlance(reply!);
  const shown = content.replace(/[\\\u200b]/g, '');
  const reason = reply!.sections.find(({ pinned }) => !pinned);
  expect(shown).toContain(reply!.headline);
  if (reason && !reason.aligned) expect(shown).toContain((reason.brief ?? reason.lines)[0]);
}
