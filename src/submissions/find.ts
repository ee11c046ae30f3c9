import { NotFoundError } from '../execution/process/launch';
import { namesOf, wantedBy, type Signature } from '../execution/protocol';
import type { Prepared } from '../languages/project';
import {
  byFileName,
  likeliest,
  listFiles,
  onlyOne,
  type Preference,
} from '../languages/source/ranking';
import type { SourceFile } from '../languages/source/source-file';
import { groupBy } from '../support/collections';
import { looseName, shorten } from '../support/text';
import { isEmptyClass, signsOf, wantedNamesIn, type Holder } from './signs';

export const ONLY_PROGRAMS =
  'C and C++ are judged only as whole programs, and this needs classes or functions. Use --command with a program that speaks the protocol: see docs/protocol.md.';

type FoundCode = Pick<Prepared, 'runtime' | 'entries' | 'classNames' | 'holders' | 'remarks'>;

interface Choice extends Holder {
  readonly name: string;
  readonly passedOver: SourceFile[];
}

/** Picks the files that hold the wanted classes and functions. `chosen` is a file that the user named. */
export function findCode(
  sources: readonly SourceFile[],
  signature: Signature,
  chosen?: SourceFile,
): FoundCode {
  const code = sources.filter(
    ({ runtime }) => runtime?.launch && (!chosen || runtime === chosen.runtime),
  );
  if (code.length === 0) throw new NotFoundError(ONLY_PROGRAMS);
  const written = chosen?.isCompiled ? [] : code.filter(({ isCompiled }) => !isCompiled);
  const choices = wantedBy(signature).flatMap(
    (name) => choiceFor(name, written, signature, chosen) ?? [],
  );
  const lone = chosen ?? (code.length === 1 ? code[0] : undefined);
  const ofNames = choices.map(({ source }) => source);
  const holders = [...ofNames, ...holdersOfConstants(signature, written, ofNames)];
  const entries = [...new Set(holders.length === 0 && lone ? [lone] : holders)];
  const runtime = (entries[0] ?? code.find(({ isCompiled }) => isCompiled))?.runtime;
  if (!runtime) throw new NotFoundError(describeAbsence(code, signature));
  return {
    runtime,
    entries: entries.filter((entry) => entry.runtime === runtime),
    classNames: Object.fromEntries(
      choices.flatMap(({ name, className }) =>
        className === undefined ? [] : [[name, className]],
      ),
    ),
    holders: Object.fromEntries(choices.map(({ name, source }) => [name, source.file])),
    remarks: describeChoices(choices),
  };
}

/** A file that is judged already comes first. */
function holdersOfConstants(
  signature: Signature,
  code: readonly SourceFile[],
  judged: readonly SourceFile[],
): SourceFile[] {
  return (signature.constants ?? []).flatMap((constant) => {
    const names = namesOf(constant, signature).map(looseName);
    const hasIt = ({ outline }: SourceFile): boolean =>
      [...outline.declarations.map(({ name }) => name), ...outline.members].some((own) =>
        names.includes(looseName(own)),
      );
    return judged.find(hasIt) ?? likeliest(code.filter(hasIt)).slice(0, 1);
  });
}

/** Goes by the surest sign that any file shows. */
function choiceFor(
  name: string,
  code: readonly SourceFile[],
  signature: Signature,
  chosen: SourceFile | undefined,
): Choice | undefined {
  for (const sign of signsOf(name, signature, code)) {
    const found = sign();
    const files = found.map(({ source }) => source);
    const isChosen = chosen && files.includes(chosen);
    const best = isChosen ? chosen : onlyOne(files, name, preferencesFor(name, found, signature));
    const [holder, rival] = found.filter(({ source }) => source === best);
    if (!holder) continue;
    const passedOver = isChosen ? [] : likeliest(files).filter((source) => source !== best);
    return { ...(rival ? { source: holder.source } : holder), name, passedOver };
  }
  return undefined;
}

function preferencesFor(
  name: string,
  found: readonly Holder[],
  signature: Signature,
): Preference[] {
  const callableIn = (file: SourceFile) => found.find(({ source }) => source === file)?.callable;
  const byNames: Preference = (source) => wantedNamesIn(source, signature);
  const isPublic = (source: SourceFile): boolean => callableIn(source)?.isPublic !== false;
  const mostInPublic = Math.max(
    0,
    ...found.map(({ source }) => (isPublic(source) ? byNames(source) : 0)),
  );
  const classes = [name, ...Object.keys(signature.classes)].map((one) => namesOf(one, signature));
  const [own = [], ...others] = classes;
  return [
    (source) => Number(!isEmptyClass(source, name, signature)),
    // A private function is somebody's helper, unless the rest of the work is beside it.
    (source) => Number(isPublic(source) || byNames(source) > mostInPublic),
    (source) => Number(callableIn(source)?.kind !== 'method'),
    byFileName([...own, ...others.flat(), ...(signature.fileNames ?? [])]),
    byNames,
    byFileName(own),
  ];
}

function describeChoices(choices: readonly Choice[]): string[] {
  const made = choices.filter(({ passedOver }) => passedOver.length > 0);
  const alike = groupBy(made, ({ source, passedOver }) => listFiles([source, ...passedOver]));
  return [...alike.values()].map((same) => {
    const [{ source, passedOver }] = same;
    const names = shorten(same.map(({ name }) => name).join(', '), 200);
    return `Judged: ${names} in ${listFiles([source])}, and not in ${listFiles(passedOver)}.`;
  });
}

function describeAbsence(code: readonly SourceFile[], signature: Signature): string {
  if (
    Object.keys(signature.classes).every((name) => signature.objects?.[name]) &&
    signature.functions?.length
  )
    return `There is no function ${signature.functions?.join(' or ')}, at the top level or as a static method. For code with other names, use --adapter.`;
  if (wantedBy(signature).length === 0)
    return `There is no constant ${signature.constants?.join(' or ')}.`;
  const found = likeliest(code).flatMap(({ file, outline }) =>
    outline.declarations.flatMap(({ name, kind }) =>
      kind === 'other' ? [] : `${kind === 'abstract' ? 'an abstract ' : ''}${name} (${file})`,
    ),
  );
  return `There is no class ${Object.keys(signature.classes).join(' or ')}. Found: ${shorten(found.join(', '), 300) || 'no classes'}. For code with other names, use --adapter.`;
}
