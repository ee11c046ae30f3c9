import type { BuiltProgram } from '../../execution/program/built-program';
import { toHex } from '../../execution/program/runner';
import { isLinux } from '../../support/platform';
import { runnerLaunch, supervised } from '../hosting/runners';
import type { ProgramProject } from '../project';
import { buildExecutable } from './build';
import { Crashes } from './crashes';
import { findC, findRunner } from './toolchain';

/** The keyboard of our hook has no wide characters. */
const READS_WIDE = /^(wcin|f?wscanf|f?getwc(har)?|fgetws)$/;

export async function buildCProgram(project: ProgramProject): Promise<BuiltProgram> {
  const executable = await buildExecutable(project);
  if (!isLinux) return { ...supervised(project, executable, []), mayReadUnseen: true };
  const readsWide = [...project.main.words()].some((word) => READS_WIDE.test(word));
  return {
    runner: runnerLaunch(project, {
      command: findRunner(),
      args: [],
      env: readsWide ? { KATAREF_NO_KEYBOARD: '1' } : {},
      readable: [findRunner(), ...findC().readable],
      // AddressSanitizer reserves terabytes that it never uses, and keeps a limit of its own.
      hasNoMemoryCap: project.isStrict,
    }),
    start: { name: toHex(`./${project.main.stem}`), path: toHex(executable) },
    crashIn: new Crashes(executable, project.copy, project.main.isIn('cpp')).describe,
  };
}
