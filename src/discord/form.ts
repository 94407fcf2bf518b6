import {
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  type Attachment,
  ComponentType,
  type ModalSubmitFields,
  TextInputStyle,
} from 'discord.js';
import { type Form, type FormField, withOptions } from '../command-kit/reply.ts';
import type { RawOptions } from '../input/error.ts';
import { clip, LIMITS } from './limits.ts';

/** Half a map would be misread, so text that does not fit its input stays behind the form. */
const isHeldBack = (value = ''): boolean => value.length > LIMITS.formText;

function inputOf({ option, input, placeholder }: FormField, value = ''): APIComponentInLabel {
  const common = { custom_id: option, required: false };
  if (input === 'file') return { type: ComponentType.FileUpload, ...common, min_values: 0, max_values: 1 };
  const example = placeholder ? clip(placeholder, LIMITS.formHint) : undefined;
  if (typeof input === 'object') {
    const options = input.choices.slice(0, LIMITS.choices).map((choice) => ({
      label: clip(choice.label, LIMITS.choiceText),
      value: choice.value,
      default: choice.value.toLowerCase() === value.trim().toLowerCase(),
    }));
    return { type: ComponentType.StringSelect, ...common, min_values: 0, placeholder: example, options };
  }
  const style = input === 'paragraph' || value.includes('\n') ? TextInputStyle.Paragraph : TextInputStyle.Short;
  if (isHeldBack(value)) {
    return { type: ComponentType.TextInput, ...common, style, placeholder: 'Leave empty to keep your long text' };
  }
  return { type: ComponentType.TextInput, ...common, style, placeholder: example, value: value || undefined };
}

export function modalOf(form: Form, options: RawOptions, customId: string): APIModalInteractionResponseCallbackData {
  return {
    custom_id: customId,
    title: clip(form.title, LIMITS.formLabel),
    components: form.fields.map((field) => ({
      type: ComponentType.Label,
      label: clip(field.label, LIMITS.formLabel),
      description: field.hint ? clip(field.hint, LIMITS.formHint) : undefined,
      component: inputOf(field, options[field.option]),
    })),
  };
}

/** `options` with the submitted values in their place, and the upload if there is one. */
export function readForm(
  form: Form,
  options: RawOptions,
  submitted: ModalSubmitFields,
): { options: RawOptions; attachment?: Attachment } {
  const changes: Record<string, string> = {};
  let attachment: Attachment | undefined;
  for (const { option } of form.fields) {
    const field = submitted.fields.get(option);
    if (field?.type === ComponentType.FileUpload) attachment = field.attachments?.first();
    if (field?.type === ComponentType.StringSelect) changes[option] = field.values?.[0] ?? '';
    if (field?.type === ComponentType.TextInput && (field.value || !isHeldBack(options[option]))) {
      changes[option] = field.value ?? '';
    }
  }
  return { options: withOptions(options, changes), attachment };
}
