import path from 'node:path';
import type { BuiltProgram } from '../../execution/program/built-program';
import { isLinux } from '../../support/platform';
import { runnerLaunch, supervised } from '../hosting/runners';
import type { ProgramProject } from '../project';
import { findPython, namesRandom, PYTHON_OPTIONS } from './launch';

/** Importing one of these takes longer than most runs, and does nothing that a program could notice. */
const SLOW_AND_HARMLESS =
  /^(re|typing|random|collections|math|dataclasses|enum|decimal|fractions|statistics|string|json|csv|datetime|functools|argparse|pathlib|textwrap|fileinput|calendar|copy)$/;

export function buildPythonProgram(project: ProgramProject): BuiltProgram {
  const { executable, start, readable, path: standard } = findPython();
  const { main, copy, sources, libraries, seed = 0 } = project;
  const own = path.dirname(path.join(copy, main.file));
  const isInPackage = main.outline.imports?.some((name) => name.startsWith('.')) === true;
  const modules = sources.flatMap(({ outline }) => outline.imports ?? []);
  // A file of its own may hide a standard module, and so any that imports this one.
  const mayHide = sources.some(({ stem }) => SLOW_AND_HARMLESS.test(stem));
  const config = {
    folder: copy,
    main: path.join(copy, main.file),
    seenIn: project.dataFolder,
    package: isInPackage ? path.basename(own) : null,
    path: [own, ...standard, ...libraries.folders, path.dirname(own), copy],
    preloaded: mayHide ? [] : modules.filter((name) => SLOW_AND_HARMLESS.test(name)),
    seed: sources.some(namesRandom) ? seed : null,
  };
  const args = [...PYTHON_OPTIONS, path.join(path.dirname(start), 'run.py')];
  const env = { PYTHONHASHSEED: `${seed}` };
  if (!isLinux)
    return supervised(project, executable, [...args, 'once'], { config, env, readable });
  return {
    runner: runnerLaunch(project, { command: executable, args, env, readable }),
    start: { config },
  };
}
