import { Ajv2020 } from 'ajv/dist/2020.js';
import { hasRecordings, recordedJson } from '../../support/recordings.ts';
import type { Body, Component, Definition, SentFile } from './wire.ts';

/** Each function lists the rules of Discord's documentation that a payload breaks. */

function size(what: string, value: { length: number } | undefined, least: number, most: number): string[] {
  return value === undefined || (value.length >= least && value.length <= most)
    ? []
    : [`${what} has length ${value.length}, outside ${least} to ${most}`];
}

const unique = (what: string, values: unknown[]) => (new Set(values).size < values.length ? [`${what} repeat`] : []);

function componentFaults({ type, custom_id = '', label, placeholder, value, options }: Component): string[] {
  return [
    ...size('custom_id', custom_id, 1, 100),
    ...(type === 2 ? size('button label', label ?? '', 1, 80) : []),
    ...size('placeholder', placeholder, 0, type === 3 ? 150 : 100),
    ...size('text input', value, 1, 4000),
    ...size('menu', options, 1, 25),
    ...unique('menu values', options?.map((option) => option.value) ?? []),
    ...(options ?? []).flatMap((option) =>
      [option.label, option.value, option.description].flatMap((text) => size('menu entry', text, 1, 100)),
    ),
  ];
}

function inputFaults(inputs: Component[]): string[] {
  const ids = inputs.map((input) => input.custom_id);
  return [...unique('custom_ids', ids), ...inputs.flatMap(componentFaults)];
}

export function messageFaults(body: Body, files: SentFile[]): string[] {
  const { content, embeds = [], components: rows = [] } = body;
  const controls = rows.flatMap((row) => row.components ?? []);
  return [
    ...(content?.trim() || embeds.length > 0 || files.length > 0 ? [] : ['the message is empty']),
    ...(body.allowed_mentions?.parse.length === 0 ? [] : ['mentions are on']),
    ...size('content', content, 0, 2000),
    ...size('embeds', embeds, 0, 10),
    ...embeds.flatMap(({ description }) => size('embed description', description, 1, 4096)),
    ...size('all embed text', embeds.map(({ description }) => description).join(''), 0, 6000),
    ...size('files', files, 0, 10),
    ...files.flatMap(({ alt }) => size('alt text', alt, 0, 1024)),
    ...size('rows', rows, 0, 5),
    ...rows.flatMap(({ components = [] }) => size('row', components, 1, components.some((c) => c.type !== 2) ? 1 : 5)),
    ...inputFaults(controls.filter(({ url }) => url === undefined)),
    ...controls.flatMap(({ url }) => size('link', url, 1, 512)),
  ];
}

export function modalFaults({ title = '', custom_id = '', components = [] }: Body): string[] {
  return [
    ...size('title', title, 1, 45),
    ...size('custom_id', custom_id, 1, 100),
    ...size('form', components, 1, 5),
    ...components.flatMap(({ label = '', description }) => [
      ...size('label', label, 1, 45),
      ...size('hint', description, 1, 100),
    ]),
    ...inputFaults(components.map(({ component }) => component!)),
  ];
}

export function choiceFaults(choices: Body['choices']): string[] {
  const texts = (choices ?? []).flatMap(({ name, value }) => [name, value]);
  return [...size('choices', choices, 0, 25), ...texts.flatMap((text) => size('choice', text, 1, 100))];
}

export function definitionFaults({ type, name, description = '', options = [] }: Definition): string[] {
  if (type !== 1) return [...size('name', name, 1, 32), ...size('description', description, 0, 0)];
  const parts = [{ name, description }, ...options];
  const choices = options.flatMap((option) => option.choices ?? []);
  const text = [...parts.map((part) => part.name + part.description), ...choices.map((c) => c.name + c.value)];
  const slots = options.map((option) => option.name);
  return [
    ...parts.flatMap((part) => (/^[a-z0-9_-]{1,32}$/.test(part.name) ? [] : [`${part.name} is not a name`])),
    ...parts.flatMap((part) => size(`the description of ${part.name}`, part.description, 1, 100)),
    ...size('options', options, 0, 25),
    ...unique('options', slots),
    ...options.flatMap((option) => choiceFaults(option.choices)),
    ...options.flatMap((option) => (option.choices && option.autocomplete ? ['choices with autocomplete'] : [])),
    ...size('command text', text.join(''), 1, 8000),
  ];
}

const ROUTES = {
  callback: ['/interactions/{interaction_id}/{interaction_token}/callback', 'post'],
  edit: ['/webhooks/{webhook_id}/{webhook_token}/messages/@original', 'patch'],
  followUp: ['/webhooks/{webhook_id}/{webhook_token}', 'post'],
  message: ['/channels/{channel_id}/messages', 'post'],
  register: ['/applications/{application_id}/commands', 'put'],
} as const;

type Route = keyof typeof ROUTES;

let schemaCheck: ((route: Route, body: unknown) => string[]) | undefined;

/** Checks against Discord's OpenAPI description, where it is at hand. Compiling takes long enough to spoil a test's timing, so it is done up front. */
export function loadSchemaCheck(): (route: Route, body: unknown) => string[] {
  if (!hasRecordings) return () => [];
  if (schemaCheck) return schemaCheck;
  const { paths, components } = recordedJson('discord/openapi.json');
  const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } });
  const $defs = Object.fromEntries(
    Object.entries(ROUTES).map(([route, [path, method]]) => [
      route,
      paths[path][method].requestBody.content['application/json'].schema,
    ]),
  );
  ajv.addSchema({ components, $defs }, 'discord');
  const checks = new Map(Object.keys(ROUTES).map((route) => [route, ajv.getSchema(`discord#/$defs/${route}`)!]));
  schemaCheck = (route, body) => {
    const check = checks.get(route)!;
    return check(body) ? [] : [`${route} breaks the OpenAPI description: ${ajv.errorsText(check.errors)}`];
  };
  return schemaCheck;
}
