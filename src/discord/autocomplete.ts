import type { AutocompleteInteraction } from 'discord.js';
import { findCommand } from '../command-kit/execute.ts';
import { InputError } from '../input/error.ts';
import { cleanText } from '../input/text.ts';
import type { Services } from './answer.ts';
import { faultOf } from './fault.ts';
import { LIMITS } from './limits.ts';
import { typedOptions } from './request.ts';

function suggestions(
  { commandName, options }: AutocompleteInteraction,
  { commands, log }: Services,
): readonly string[] {
  try {
    const { name, value } = options.getFocused(true);
    const others = typedOptions(options.data.filter((slot) => slot.name !== name));
    return findCommand(commands, commandName).options[name]?.suggest?.(cleanText(value), others) ?? [];
  } catch (error) {
    // The other options are still being typed, so bad input is no fault.
    if (!(error instanceof InputError)) log.error({ fault: faultOf(error) }, 'Autocomplete failed.');
    return [];
  }
}

export function autocomplete(interaction: AutocompleteInteraction, services: Services): Promise<void> {
  // A suggestion replaces what was typed, so one that is too long is dropped, not cut.
  const fitting = suggestions(interaction, services).filter((text) => text && text.length <= LIMITS.choiceText);
  return interaction.respond([...new Set(fitting)].slice(0, LIMITS.choices).map((value) => ({ name: value, value })));
}
