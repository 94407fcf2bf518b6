import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { FollowUp, Link } from '../command-kit/reply.ts';
import { makeCustomId } from './custom-id.ts';
import { clip, LIMITS } from './limits.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Text is escaped so that it holds no link, so a link is a button. */
export function linkRow({ label, url }: Link): Row {
  const button = { type: ComponentType.Button, style: ButtonStyle.Link, label, url } as const;
  return { type: ComponentType.ActionRow, components: [button] };
}

/** The follow-ups of the offer `id` as rows: buttons side by side, and a row for each menu. */
export function rowsOf(followUps: readonly FollowUp[], id: string): Row[] {
  const rows: APIComponentInMessageActionRow[][] = [];
  let buttons: APIButtonComponent[] = [];
  for (const [index, followUp] of followUps.entries()) {
    const custom_id = makeCustomId({ kind: 'offer', id, index });
    if (followUp.kind === 'button') {
      if (buttons.length === LIMITS.buttonsInRow) buttons = [];
      if (buttons.length === 0) rows.push(buttons);
      const label = clip(followUp.label, LIMITS.buttonLabel);
      buttons.push({ type: ComponentType.Button, style: ButtonStyle.Secondary, custom_id, label });
    } else if (followUp.entries.length > 0) {
      const options = followUp.entries.slice(0, LIMITS.choices).map(({ label, detail }, entry) => ({
        label: clip(label, LIMITS.choiceText),
        description: detail ? clip(detail, LIMITS.choiceText) : undefined,
        value: String(entry),
      }));
      const placeholder = clip(followUp.label, LIMITS.menuPlaceholder);
      rows.push([{ type: ComponentType.StringSelect, custom_id, placeholder, options }]);
    }
  }
  return rows.slice(0, LIMITS.rows).map((components) => ({ type: ComponentType.ActionRow, components }));
}
