import { chmodSync } from 'node:fs';
import path from 'node:path';
import { compile } from '../../execution/process/compile';
import { LoadError, MachineError } from '../../execution/process/launch';
import { makeReadableFolder, writeReadable } from '../../execution/sandbox/copy';
import { ownFiles } from '../../support/folders';
import { isLinux, SYSTEM_PATH } from '../../support/platform';
import type { ProgramProject } from '../project';
import { readSyntax } from '../source/parse';
import type { SourceFile } from '../source/source-file';
import { filesNeededBy, isHeader } from './needed';
import { findC, findCpp, hostFolder, ZEROED } from './toolchain';
import { withUnsetChecked } from './unset';

/** What processors and compilers would otherwise decide, each in its own way. */
const SAME_EVERYWHERE = [
  ...['-fsigned-char', ZEROED, '-ffp-contract=off', '-fwrapv'],
  ...['-fsanitize=integer-divide-by-zero'],
];
const TRAPS = ['-fsanitize-undefined-trap-on-error'];
const STRICT = [
  ...['-fsanitize=address,bounds', '-fno-sanitize-recover=bounds', '-D_GLIBCXX_ASSERTIONS'],
  '-ftrivial-auto-var-init=pattern',
];
/** For the line of a crash. */
const TRACEABLE = ['-gdwarf-4', '-g1', '-fno-pie', '-no-pie', '-fasynchronous-unwind-tables'];
/** Newer compilers refuse these, where older ones only warn. */
const WARNINGS = [
  'implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
];

/** Compiles the file with the main and what it needs, and gives the executable. */
export async function buildExecutable(project: ProgramProject): Promise<string> {
  const { main, runtime, copy, buildFolder, libraries, readSource } = project;
  const course = await Promise.all(libraries.folders.flatMap(ownFiles).map(readSource));
  const all = [...project.sources, ...course].filter((source) => source.runtime === runtime);
  const pathOf = (source: SourceFile): string =>
    course.includes(source) ? source.location : path.join(copy, source.file);
  const { compiled, included, unnamed } = filesNeededBy(main, all);
  if (project.isStrict)
    for (const source of compiled.filter((one) => !course.includes(one)))
      writeReadable(pathOf(source), await checkingUnset(source));

  const headers = [...included, ...all.filter(isHeader)].map((one) => path.dirname(pathOf(one)));
  const inputs = [
    ...[...new Set([...headers, ...libraries.folders])].flatMap((folder) => ['-idirafter', folder]),
    ...compiled.map(pathOf),
  ];
  const isCpp = compiled.some((source) => source.isIn('cpp'));
  makeReadableFolder(buildFolder);
  chmodSync(buildFolder, 0o777);
  try {
    return await link(inputs, isCpp, project);
  } catch (error) {
    if (error instanceof MachineError) throw error;
    // An operator, for one, is used without its name.
    const withAll =
      unnamed.length > 0 &&
      (await link([...inputs, ...unnamed.map(pathOf)], isCpp, project).catch(() => undefined));
    if (withAll) return withAll;
    await proveCompiler(isCpp, project);
    throw error;
  }
}

async function checkingUnset(source: SourceFile): Promise<string> {
  const [grammar, text] = [source.language?.grammar, source.text()];
  const checked =
    grammar &&
    (await readSyntax(grammar, text, (root) =>
      root.hasError ? text : withUnsetChecked(root, text),
    ));
  return checked ?? text;
}

async function link(inputs: string[], isCpp: boolean, project: ProgramProject): Promise<string> {
  const { command, readable, hook } = isCpp ? findCpp() : findC();
  const { copy, buildFolder, libraries, confinement } = project;
  const executable = path.join(buildFolder, 'program');
  const launch = {
    command,
    args: [
      ...optionsFor(isCpp, project),
      ...hook,
      ...inputs,
      '-o',
      executable,
      ...flagsFor(isCpp, project),
      '-lm',
    ],
    cwd: copy,
    env: { PATH: [path.dirname(command), SYSTEM_PATH].join(path.delimiter) },
    readable: [...readable, hostFolder(), copy, buildFolder, ...libraries.folders],
    writable: buildFolder,
  };
  await compile(launch, confinement);
  return executable;
}

function optionsFor(isCpp: boolean, project: ProgramProject): string[] {
  const { rewrite, isStrict } = project;
  const flags = flagsFor(isCpp, project);
  const isPicky = flags.some((flag) => /^-(W|pedantic)/.test(flag));
  return [
    ...(isCpp ? ['-std=gnu++17', '-fsanitize=return'] : ['-std=gnu17', '-fcommon']),
    ...(isCpp || isPicky ? [] : WARNINGS.map((warning) => `-Wno-error=${warning}`)),
    // They would come before the error in the compiler's message.
    ...(isPicky ? [] : ['-w']),
    ...['-pipe', '-fdiagnostics-color=never', ...SAME_EVERYWHERE, ...(isStrict ? STRICT : TRAPS)],
    ...(isLinux ? TRACEABLE : []),
    ...(rewrite || isStrict ? ['-include', path.join(hostFolder(), 'reports.h')] : []),
  ];
}

/** The course's own. A rewritten copy is not held to its warnings, and each language takes only its own standard. */
function flagsFor(isCpp: boolean, { signature, rewrite, isStrict }: ProgramProject): string[] {
  const isOtherStandard = (flag: string) =>
    flag.startsWith('-std=') && flag.includes('++') !== isCpp;
  const isForPlainBuild = (flag: string) => /^-(W(?!l,)|pedantic|O|static)/.test(flag);
  return (signature.flags?.words ?? []).filter(
    (flag) => !isOtherStandard(flag) && !((rewrite ?? isStrict) && isForPlainBuild(flag)),
  );
}

/** If even an empty program does not compile, the fault is the machine's or the kata's. */
async function proveCompiler(isCpp: boolean, project: ProgramProject): Promise<void> {
  const { signature, buildFolder, confinement } = project;
  const trivial = path.join(buildFolder, isCpp ? 'empty.cpp' : 'empty.c');
  writeReadable(trivial, 'int main(void) { return 0; }\n');
  const complaintWith = (flags: typeof signature.flags): Promise<string | undefined> =>
    link([trivial], isCpp, { ...project, signature: { ...signature, flags } }).then(
      () => undefined,
      (error: unknown) =>
        error instanceof LoadError ? error.message.replace(/.*\n/, '') : String(error),
    );
  const complaint = await complaintWith(signature.flags);
  if (complaint === undefined) return;
  const where = confinement.isSandbox ? 'in the sandbox' : 'here';
  throw new MachineError(
    signature.flags && (await complaintWith(undefined)) === undefined
      ? `${signature.flags.place}: The compiler refuses these flags, even for an empty program. Mend them.\n${complaint}`
      : `The compiler does not work ${where}, even on an empty program, so no code is judged. Install it where every user can run it.\n${complaint}`,
  );
}
