import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { InputError } from '../support/errors';

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/**
 * Commander keeps the last of a repeated option, and takes an empty value, as from an unset
 * variable, for a real one. Either could turn a run green without doing what was asked.
 */
export function refuseSlips(command: CommandUnknownOpts): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let isGiven = false;
    command.on(`option:${option.name()}`, (value: string) => {
      if (value === '') throw new InputError(`${option.long} was given an empty value.`);
      if (isGiven && option.parseArg !== collect)
        throw new InputError(`Give ${option.long} only once.`);
      isGiven = true;
    });
  }
  command.hook('preAction', () => {
    if (command.args.includes(''))
      throw new InputError('An argument is empty. Is a variable unset?');
  });
}
