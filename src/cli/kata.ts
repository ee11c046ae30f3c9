import { readdirSync } from 'node:fs';
import path from 'node:path';
import { chosenHosting, DEFAULT_TIMEOUT_SECONDS } from '../judge/subject/hosting';
import { findKata, requireKata } from '../katas/built-in';
import { KATA_FILE_NAME, type Kata } from '../katas/kata';
import type { OwnKata } from '../katas/own';
import { describeLeftOut } from '../reports/terminal/hunt';
import type { Hosting } from '../submissions/open';
import { once } from '../support/collections';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { printable } from '../support/text';
import { print } from './print';

export const KATA_HELP = `a built-in kata, or a folder with a ${KATA_FILE_NAME}`;

/** The folder of the kata that an argument names, if it is a path to one. A built-in name always wins. */
export function ownKataAt(given: string): string | undefined {
  const folder = path.basename(given) === KATA_FILE_NAME ? path.dirname(given) : given;
  if (findKata(given) || !isFolder(folder)) return undefined;
  const names = readdirSync(folder);
  if (names.includes(KATA_FILE_NAME)) return folder;
  const misnamed = names.find((name) => /^kata\.ya?ml(\.txt)?$/i.test(name));
  if (misnamed !== undefined)
    throw new InputError(`${path.join(folder, misnamed)}: rename this file to ${KATA_FILE_NAME}.`);
  return undefined;
}

/** `hosting` is how an own kata's solution is started. */
export async function loadKata(
  given: string,
  hosting: () => Hosting = once(() => chosenHosting({})),
): Promise<Kata | OwnKata> {
  const folder = ownKataAt(given);
  if (folder === undefined) {
    if (findKata(given) || !(isFolder(given) || /[./\\]/.test(given))) return requireKata(given);
    throw new InputError(
      `There is no ${path.join(given, KATA_FILE_NAME)}. To draft a kata, run: kataref new DIR --from SOLUTION`,
    );
  }
  const { loadOwnKata } = await import('../katas/own/index.js');
  // A short --timeout is meant for the students.
  const timeoutSeconds = Math.max(DEFAULT_TIMEOUT_SECONDS, hosting().timeoutSeconds);
  return loadOwnKata(folder, { ...hosting(), timeoutSeconds });
}

/** Says what the hunt cannot do in this kata, if anything. */
export function tellOfHunt({ gameplay: { whyNoHunt, leftOut } }: Kata): void {
  if (whyNoHunt !== undefined)
    print(`Going on without the hunt. ${printable(whyNoHunt)}\n`, process.stderr);
  else if (leftOut.length) print(describeLeftOut(leftOut), process.stderr);
}
