import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { FollowUp, Link } from '../command-kit/reply.ts';
import { makeCustomId } from './custom-id.ts';
import { clip, LIMITS } from './limits.ts';

type Control = APIComponentInMessageActionRow;

export type Row = APIActionRowComponent<Control>;

/** Text is escaped so that it holds no link, so a link is a button. */
export function linkButton({ label, url }: Link): Control {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

export function moreButton(id: string): Control {
  const custom_id = makeCustomId({ kind: 'more', id });
  return { type: ComponentType.Button, style: ButtonStyle.Primary, custom_id, label: 'More' };
}

function controlOf(followUp: FollowUp, custom_id: string): Control[] {
  if (followUp.kind === 'button') {
    const label = clip(followUp.label, LIMITS.buttonLabel);
    return [{ type: ComponentType.Button, style: ButtonStyle.Secondary, custom_id, label }];
  }
  const options = followUp.entries.slice(0, LIMITS.choices).map(({ label, detail }, entry) => ({
    label: clip(label, LIMITS.choiceText),
    description: detail ? clip(detail, LIMITS.choiceText) : undefined,
    value: String(entry),
  }));
  const placeholder = clip(followUp.label, LIMITS.menuPlaceholder);
  return options.length > 0 ? [{ type: ComponentType.StringSelect, custom_id, placeholder, options }] : [];
}

/** The follow-ups of a stored offer, at the places that are wanted. */
export function offerControls(
  followUps: readonly FollowUp[],
  offer: { readonly id: string; readonly guest?: boolean },
  isWanted: (index: number) => boolean,
): Control[] {
  return followUps.flatMap((followUp, index) =>
    isWanted(index) ? controlOf(followUp, makeCustomId({ kind: 'offer', ...offer, index })) : [],
  );
}

/** Buttons side by side, and under them a row for each menu. */
export function rowsOf(controls: readonly Control[]): Row[] {
  const buttons = controls.filter(({ type }) => type === ComponentType.Button);
  const menus = controls.filter(({ type }) => type !== ComponentType.Button);
  const rows: Control[][] = [];
  for (let at = 0; at < buttons.length; at += LIMITS.buttonsInRow)
    rows.push(buttons.slice(at, at + LIMITS.buttonsInRow));
  rows.push(...menus.map((menu) => [menu]));
  return rows.slice(0, LIMITS.rows).map((components) => ({ type: ComponentType.ActionRow, components }));
}
