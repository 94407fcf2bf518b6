/** Discord's payloads, as far as the stand-in and the tests look into them. */

export interface Component {
  type: number;
  custom_id?: string;
  label?: string;
  url?: string;
  description?: string;
  placeholder?: string;
  value?: string;
  options?: { label: string; value: string; description?: string; default?: boolean }[];
  components?: Component[];
  component?: Component;
}

export interface Body {
  content?: string;
  flags?: number;
  embeds?: { description: string }[];
  components?: Component[];
  attachments?: { id: string; description?: string }[];
  allowed_mentions?: { parse: string[] };
  title?: string;
  custom_id?: string;
  choices?: { name: string; value: string }[];
}

export interface Slot {
  type: number;
  name: string;
  description: string;
  autocomplete?: boolean;
  choices?: { name: string; value: string }[];
}

export interface Definition {
  type: number;
  name: string;
  description?: string;
  options?: Slot[];
  integration_types?: number[];
  contexts?: number[];
}

export interface SentFile {
  name: string;
  bytes: Buffer;
  alt?: string;
}

export const EPHEMERAL = 64;
export const EMBED_LINKS = 1 << 14;
export const ATTACH_FILES = 1 << 15;
