import type { z } from 'zod';
import type { GameId } from '../games/api/game.ts';
import type { RawOptions } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import type { ScreenReading } from '../screen/reading.ts';
import type { Crew } from './crew.ts';
import type { Profile } from './profile.ts';
import type { Choice, Form, Reply } from './reply.ts';

export interface Option<T = unknown> {
  /** At most 100 characters. */
  readonly description: string;
  /** Turns the typed text into the value. Its messages complete the sentence "`act` must be …". */
  readonly schema: z.ZodType<T, string>;
  /** How Discord asks for it. Text, unless stated. A `file` option arrives as `Context.file`. */
  readonly input?: 'integer' | 'boolean' | 'file' | { readonly choices: readonly Choice[] };
  /** Autocomplete: whole values for the option. `others` are the options filled in so far. */
  suggest?(typed: string, others: RawOptions): readonly string[];
  /** Has no slot of its own in Discord, where it is typed as `name:value` inside the free-text option. */
  readonly rare?: boolean;
  /** Text that is one name, and so ends with its line. */
  readonly oneLine?: boolean;
  /** May be as long as a file. */
  readonly paste?: boolean;
}

export type Options = Readonly<Record<string, Option>>;

/** Every option may be left out. */
export type Values<O extends Options> = { readonly [Name in keyof O]?: O[Name] extends Option<infer T> ? T : never };

/** What the front end decides for a job. */
export interface JobSettings {
  readonly defaultGame: GameId;
  /** Whether anyone will see pictures. Drawing takes longer than most answers. */
  readonly pictures: boolean;
  /** Absent where there is no player, as in a batch. */
  readonly profile?: Profile;
  /** The call is a line of a batch, so a script wrote it. */
  readonly batch?: boolean;
  /** Nobody will read the reply's `data`, so a command may leave out what is large, and choose defaults for a person. */
  readonly dataUnread?: boolean;
  /** The call is from a button under another player's reply. */
  readonly guest?: boolean;
  /** The input is a message that was picked under Apps. */
  readonly picked?: boolean;
  /** What the call's picture showed. The picture itself goes no further than its reader. */
  readonly screen?: ScreenReading;
  /** The operator's own privacy policy. */
  readonly privacyUrl?: string;
}

export interface Context extends JobSettings {
  /** The options as typed, for building follow-ups. */
  readonly typed: RawOptions;
  readonly file?: InputFile;
  /** The commands that this bot offers. */
  readonly commands: readonly Command[];
  readonly crew: Crew;
}

/** A command is declared once. Registration, forms, autocomplete, terminal parsing and `/help` derive from it. */
export interface Command<O extends Options = Options> {
  readonly name: string;
  /** At most 100 characters. */
  readonly description: string;
  /** A few words for the list in `/help`, which must fit one line of a phone. */
  readonly gist?: string;
  /** The commonest first. */
  readonly options: O;
  /** The option that takes text with no `name:` before it, and a message's content. */
  readonly freeText?: string;
  /** Options whose `name:` the command's own reader takes as a label, so that it stays in a file's text. */
  readonly labels?: readonly string[];
  /** Rewrites each `name:` of the free text that only looks like an option, before the options are lifted out. */
  shield?(text: string): string;
  /** Opens in Discord when the command is given no input. */
  readonly form?: Form;
  /** The name under which it is offered on a message: right-click, Apps. */
  readonly messageCommand?: string;
  /** It answers whatever is sent to the bot in a direct message. */
  readonly takesDirectMessages?: boolean;
  /** What `/help` shows: the text after the command's name, and what it answers. */
  readonly examples: readonly { readonly typed: string; readonly answers: string }[];
  /** Quick enough for the main thread. */
  readonly instant?: boolean;
  /** Runs for seconds: it stays on the main thread, and gives its work to `Context.crew`. */
  readonly long?: boolean;
  /** An option that makes a call of it a long one. */
  readonly longWith?: string;
  /** Can take seconds of one core, so it goes to another machine if there is one. */
  readonly heavy?: boolean;
  /** It is about the player themselves, so its replies are private. */
  readonly personal?: boolean;
  /** Whether this call needs the player's forks, which are costly to read. */
  readsPicks?(typed: RawOptions): boolean;
  /** Its form opens with the last seed in its free text. */
  readonly takesSeed?: boolean;
  /** Rewrites what would be taken for chat's decoration in the free text, but means something to this command. */
  readonly protect?: (text: string) => string;
  run(options: Values<O>, context: Context): Reply | Promise<Reply>;
}
