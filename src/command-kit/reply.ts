import type { RawOptions } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import type { Writes } from './profile.ts';

/** A command with its input, as plain data that can cross threads and be stored. */
export interface Call {
  readonly command: string;
  readonly options: RawOptions;
  readonly file?: InputFile;
}

/** One input of a form. It fills the option of that name. */
export interface FormField {
  readonly option: string;
  readonly label: string;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly input: 'line' | 'paragraph' | 'file' | { readonly choices: readonly Choice[] };
}

export interface Choice {
  readonly label: string;
  readonly value: string;
}

/** A form opens filled in from its call's options. Submitting it runs the call with the fields' values in their place. */
export interface Form {
  readonly title: string;
  readonly fields: readonly FormField[];
}

/** The likely next question: another call, which may first ask for more through a form. */
export type FollowUp =
  | {
      readonly kind: 'button';
      readonly label: string;
      readonly call: Call;
      readonly form?: Form;
      /** Discord shows it at once, wherever it stands. */
      readonly pinned?: boolean;
      /** Its call is not about the player's own run, so it is answered in private and nothing is remembered. */
      readonly isExample?: boolean;
    }
  | {
      readonly kind: 'menu';
      readonly label: string;
      readonly call: Call;
      /** The chosen entry's options are laid over the call's. An empty value removes one. */
      readonly entries: readonly { readonly label: string; readonly detail?: string; readonly options: RawOptions }[];
      readonly form?: Form;
    };

export interface Section {
  readonly title?: string;
  readonly lines: readonly string[];
  /** The lines are aligned in columns, and need a fixed-width font. */
  readonly aligned?: boolean;
  /** Discord shows it at once, beside the reason. */
  readonly pinned?: boolean;
  /** What Discord shows at first, in place of the title and the lines. */
  readonly brief?: readonly string[];
}

export interface Picture {
  /** A file name of our own making, such as `route.png`. */
  readonly name: string;
  readonly alt: string;
  readonly png: Uint8Array;
  /** It shows what the game hides. */
  readonly spoiler?: boolean;
}

export interface Link {
  readonly label: string;
  readonly url: string;
}

/** A command's answer. Every string is plain text: a front end escapes it and adds its own formatting. */
export interface Reply {
  readonly headline: string;
  /** Shown straight after the headline: reasons to doubt it. */
  readonly warnings: readonly string[];
  /** The first that is not pinned is the reason. Discord keeps those after it behind More. */
  readonly sections: readonly Section[];
  /** Small print: how the input was read and what was assumed. */
  readonly notes: readonly string[];
  readonly pictures: readonly Picture[];
  /** The result as JSON. Its fields are public. */
  readonly data: Readonly<Record<string, unknown>>;
  /** The most used first. */
  readonly followUps: readonly FollowUp[];
  /** Other files, under names of our own making. */
  readonly files?: readonly { readonly name: string; readonly bytes: Uint8Array }[];
  /** Shown in Discord as a button. Never made from a player's text. */
  readonly link?: Link;
  readonly writes?: Writes;
  /** It is a personal command's, though another command was asked. */
  readonly personal?: boolean;
  /** Its lines begin with commands, which Discord lets a player tap. It holds no text of a player's. */
  readonly listsCommands?: boolean;
}

export type ReplyText = Pick<Reply, 'headline' | 'warnings' | 'sections' | 'notes'>;

export type Outcome =
  | { readonly ok: true; readonly reply: Reply }
  | { readonly ok: false; readonly error: string; readonly followUps: readonly FollowUp[] };

/** The whole reply as a player reads it. */
export function replyText({ headline, warnings, sections, notes }: Reply): string {
  const top = [headline, ...warnings.map((warning) => `⚠ ${warning}`)];
  const body = sections.map(({ title, lines }) => (title ? [title, ...lines] : lines));
  return [top, ...body, notes]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** `options` with `changes` laid over them. An empty value removes an option. */
export function withOptions(options: RawOptions, changes: RawOptions): RawOptions {
  return Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, value]) => value.trim() !== ''));
}
