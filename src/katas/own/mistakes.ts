import { existsSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../../support/files';
import { LIMITS } from '../../support/limits';
import { count, oneLine, quote, splitLines } from '../../support/text';
import type { Mistake } from '../mistake';
import type { KataFile, Path } from './definition/kata-file';
import type { Change, SolutionFiles } from './solution';

const USUAL_HINT = 'Read the rules again, for one that is easy to overlook.';

export type OwnMistake = Mistake<Change | undefined>;

/** Those that the file lists. */
export function readMistakes(file: KataFile, solution: SolutionFiles): OwnMistake[] {
  const listed = Object.entries(file.data.mistakes ?? {});
  if (listed.length > LIMITS.mistakes)
    file.refuse(
      ['mistakes'],
      `The kata is over the limit of ${LIMITS.mistakes} mistakes. Keep the most telling.`,
    );
  return listed.map(([name, { hint, replace, solution: wrong }]) => {
    const at = ['mistakes', name];
    if ((replace === undefined) === (wrong === undefined))
      file.refuse(at, 'Give the mistake either a replace or a solution.');
    const texts = replace?.map(
      (one, place) => file.unquotedAt([...at, 'replace', place]) ?? `${one}`,
    );
    const change = texts
      ? replacing(texts, solution, (cause) => file.refuse([...at, 'replace'], cause))
      : otherSolution(wrong ?? '', file, [...at, 'solution']);
    return {
      id: name,
      name: oneLine(name),
      hint: oneLine(hint ?? USUAL_HINT),
      place: file.placeOf(at),
      apply: () => change,
    };
  });
}

function replacing(
  [right = '', wrong = '']: string[],
  { sources }: SolutionFiles,
  refuse: (cause: string) => never,
): Change {
  const found = sources
    .map((source) => ({ source, parts: splitLines(source.text()).join('\n').split(right) }))
    .filter(({ parts }) => parts.length > 1);
  const times = found.reduce((sum, { parts }) => sum + parts.length - 1, 0);
  if (!found[0])
    refuse(`${quote(right)} is not in the solution. Copy it from there, with the same spaces.`);
  if (times > 1 || right === '')
    refuse(
      `${quote(right)} stands ${count(times, 'time')} in the solution. Add some of the text around it, so that it stands once.`,
    );
  return { source: found[0].source, text: found[0].parts.join(wrong) };
}

function otherSolution(written: string, file: KataFile, at: Path): Change {
  const root = path.dirname(file.location);
  const location = path.join(root, written.replaceAll('\\', '/'));
  if (!isInside(root, location) || !existsSync(location))
    file.refuse(
      at,
      `There is no ${written} in the kata's folder. Put it there, as in mistakes/no_fee.py.`,
    );
  return { path: location };
}
