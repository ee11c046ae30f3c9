import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { BuiltProgram } from '../../execution/program/built-program';
import { runnerLaunch, supervised } from '../hosting/runners';
import type { ProgramProject } from '../project';
import type { SourceFile } from '../source/source-file';
import { buildClasses } from './build';
import { jvmFor, resourceFolders } from './launch';

const MAIN_IN_CLASS_FILE = ['\x01\x00\x04main', '([Ljava/lang/String;)V'];
/** Such code reaches past System.in and System.out, so it needs a process of its own for each run. */
const BYPASSES_STREAMS = /\b(FileDescriptor|inheritIO|INHERIT)\b|\/dev\/std/;

/** The full names of the classes that have a main. */
export function mainsIn(source: SourceFile): string[] {
  const { declarations, callables = [], hasSyntaxError } = source.outline;
  const fullName = (name: string): string =>
    [declarations[0]?.package, name].filter(Boolean).join('.');
  if (source.isIn('class')) {
    const bytes = readFileSync(source.location, 'latin1');
    const isMain =
      !source.stem.includes('$') && MAIN_IN_CLASS_FILE.every((text) => bytes.includes(text));
    return isMain ? declarations.map(({ name }) => fullName(name)) : [];
  }
  const owners = callables.flatMap(({ name, owner = source.stem }) =>
    name === 'main' ? owner : [],
  );
  const topLevel = declarations.filter(({ isTopLevel }) => isTopLevel).map(({ name }) => name);
  const binaryName = (name: string): string =>
    topLevel.includes(name) || name === source.stem ? name : `${topLevel[0]}$${name}`;
  const isUnread = owners.length === 0 && hasSyntaxError === true && source.words().has('main');
  return [...new Set(isUnread ? [source.stem] : owners)].map(binaryName).map(fullName);
}

export async function buildJvmProgram(project: ProgramProject): Promise<BuiltProgram> {
  const { main, mainName, sources, isModel = false, seed = 0 } = project;
  const entries = main.isCompiled ? [] : [main];
  const classPath = await buildClasses({ ...project, entries, offered: new Map() });
  const { java, host, options, shared, readable } = jvmFor(project);
  const resources = resourceFolders(project);
  const withClassPath = (places: string[]) => [...options, '-cp', places.join(path.delimiter)];
  if (
    sources.some(
      (source) => source.runtime === main.runtime && BYPASSES_STREAMS.test(source.text()),
    )
  ) {
    const before = [
      ...withClassPath([...classPath, ...resources, ...shared, host]),
      isModel ? '-ea' : '-da',
      mainName,
    ];
    return {
      ...supervised(project, java, before, { readable, extraSeconds: 1 }),
      mayReadUnseen: true,
    };
  }
  const args = [...withClassPath([host, ...shared]), 'kataref.Runner'];
  return {
    runner: runnerLaunch(project, { command: java, args, readable }),
    start: { main: mainName, classPath, resources, isModel, seed },
  };
}
