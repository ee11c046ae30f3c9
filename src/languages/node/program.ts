import path from 'node:path';
import type { BuiltProgram } from '../../execution/program/built-program';
import { supervised } from '../hosting/runners';
import type { ProgramProject } from '../project';
import type { ModuleConfig } from './host/submission';
import { hostFolder, NODE_OPTIONS } from './launch';
import { linkPackages } from './packages';

/** The first run of TypeScript loads the compiler. */
const START_UP_SECONDS = 2;

export function buildNodeProgram(project: ProgramProject): BuiltProgram {
  const config: ModuleConfig = {
    folder: project.copy,
    seenIn: project.dataFolder,
    entries: [project.main.file],
    isModel: project.isModel ?? false,
    seed: project.seed ?? 0,
    typescript: path.join(hostFolder(), 'typescript.cjs'),
    libraries: project.libraries.folders,
    ...{ adapter: null, offered: {}, declared: {} },
  };
  const before = [...NODE_OPTIONS, path.join(hostFolder(), 'program.cjs')];
  return supervised(project, process.execPath, before, {
    config,
    readable: [hostFolder(), ...linkPackages(project)],
    extraSeconds: START_UP_SECONDS,
  });
}
