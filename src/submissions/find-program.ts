import { NotFoundError } from '../execution/process/launch';
import { RUNTIMES } from '../languages';
import { likeliest, listFiles, preferred } from '../languages/source/ranking';
import { scriptsAmong } from '../languages/source/scripts';
import type { SourceFile } from '../languages/source/source-file';
import { sameName } from '../support/text';

/** Where a program starts. */
export interface Main {
  readonly main: SourceFile;
  /** Of the class or the file. */
  readonly mainName: string;
}

export function mainsAmong(sources: readonly SourceFile[]): Main[] {
  return RUNTIMES.flatMap((runtime) => {
    const own = sources.filter((source) => source.runtime === runtime);
    const { mainsIn } = runtime.programs;
    return mainsIn
      ? own.flatMap((main) => mainsIn(main).map((mainName) => ({ main, mainName })))
      : own.map((main) => ({ main, mainName: main.stem }));
  });
}

const isCalled = (name: string, { main, mainName }: Main): boolean =>
  [main.stem, mainName.replace(/.*[.$]/, '')].some((own) => sameName(own, name));

/** Without tests, backups and copies, and without files that others only import. */
export function likelyMains(all: readonly Main[]): Main[] {
  const files = likeliest([...new Set(all.map(({ main }) => main))]);
  const isScript = ({ runtime }: SourceFile): boolean => runtime?.programs.mainsIn === undefined;
  const scripts = scriptsAmong(files.filter(isScript));
  const kept = all.filter(
    ({ main }) => files.includes(main) && (!isScript(main) || scripts.includes(main)),
  );
  return preferred(kept, [
    ({ main }) => Number(!isScript(main) || main.outline.hasStatements === true),
  ]);
}

/** The program with this name, or else the only one. `others` are the kata's other programs. */
export function findProgram(
  name: string,
  others: readonly string[],
  sources: readonly SourceFile[],
  chosen?: SourceFile,
): Main & { remarks: string[] } {
  const all = mainsAmong(sources);
  const likely = likelyMains(all);
  const own = all.filter(({ main }) => main === chosen && others.length === 0);
  // A file of that name that only defines things is a part of the program, and not its start.
  const named = all.filter((one) => isCalled(name, one) && (canStart(one) || others.length > 0));
  const candidates = [own, likelyMains(named), others.length === 0 ? likely : []];
  const left = preferred(candidates.find(({ length }) => length > 0) ?? [], [
    ({ mainName }) => Number(sameName(mainName.replace(/.*[.$]/, ''), name)),
  ]);
  const [found, rival] = left;
  if (!found) throw new NotFoundError(describeAbsence(name, likely));
  if (rival)
    throw new NotFoundError(
      `More than one file could be the program: ${listFiles(left.map(({ main }) => main))}. Name the right one ${name}, or keep only one.`,
    );
  const passedOver =
    others.length > 0 || own.length > 0 ? [] : likely.filter(({ main }) => main !== found.main);
  const remark = `Judged: the program in ${listFiles([found.main])}, and not in ${listFiles(passedOver.map(({ main }) => main))}.`;
  return { ...found, remarks: passedOver.length > 0 ? [remark] : [] };
}

function describeAbsence(name: string, found: readonly Main[]): string {
  return found.length === 0
    ? 'There is no program to start, since no file has a main. Write one.'
    : `There is no program ${name}. Found: ${listFiles(found.map(({ main }) => main))}. Give its file that name.`;
}

/** It has a `main`, or it is a script that does more than define things. */
export function canStart({ main }: Main): boolean {
  return main.runtime?.programs.mainsIn !== undefined || main.outline.hasStatements === true;
}
