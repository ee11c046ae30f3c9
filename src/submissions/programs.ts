import { randomUUID } from 'node:crypto';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import type { BuiltProgram, Programs } from '../execution/program/built-program';
import { copyInto, makeReadableFolder } from '../execution/sandbox/copy';
import type { Runtime } from '../languages/language';
import type { ProgramPlace, Staged } from '../languages/project';
import type { SourceFile } from '../languages/source/source-file';
import { programByCommand } from './command';
import { isDataFile } from './data-names';
import { findProgram } from './find-program';
import type { Gathered } from './gather';
import { withGivenFiles } from './given-files';
import { OpenedCode } from './opened-code';
import { offerDataBeside } from './prepare';
import { projectRootOf } from './project-root';
import { foldersIn, stage } from './stage';

/** Nobody can list a folder with this mode. Only a full path reaches what is inside. */
const UNLISTED = 0o311;

/**
 * Builds the programs of a submission. They run in a folder that holds only its data. Their code lies in
 * one whose name cannot be guessed, so that no argument or typed line can make a solution show its text.
 */
export class SubmittedPrograms extends OpenedCode implements Programs {
  private staging: Promise<Staged> | undefined;
  get names(): readonly string[] {
    return this.options.signature.programs ?? [];
  }

  async build(name: string): Promise<BuiltProgram> {
    const { code, confinement } = this;
    if ('command' in code)
      return programByCommand(
        { ...code, givenFiles: this.options.givenFiles },
        name,
        this.ownFolder(name),
        confinement,
      );
    const staged = await (this.staging ??= this.stage(code));
    const others = this.names.filter((other) => other !== name);
    const { remarks, ...found } = findProgram(name, others, staged.sources, staged.chosen);
    const { main } = found;
    const runtime = main.runtime as Runtime;
    this.remarks = [...this.remarks, ...remarks];
    this.language ??= main.language;
    const built = await runtime.programs.build({
      ...staged,
      ...found,
      ...this.placeFor(staged, main),
      runtime,
      buildFolder: path.join(staged.buildFolder, `program-${this.names.indexOf(name)}`),
    });
    const namesDevice = staged.sources.some(
      (one) => one.language && one.text().includes('/dev/stdin'),
    );
    return { ...built, mayReadUnseen: built.mayReadUnseen ?? namesDevice };
  }

  private ownFolder(name: string): string {
    const folder = path.join(this.scratchFolder(), `${this.names.indexOf(name)}`);
    makeReadableFolder(folder);
    return folder;
  }

  private async stage(code: { path: string } | Gathered): Promise<Staged> {
    const { options, confinement } = this;
    const hidden = path.join(this.scratchFolder(), 'code');
    const root = path.join(hidden, randomUUID());
    makeReadableFolder(root);
    if (options.isModel) chmodSync(hidden, UNLISTED);
    this.gathered = await withGivenFiles(code, options);
    const libraries = options.toolchains.librariesAt(options.libraries ?? []);
    const staged = await stage(this.gathered, root, { ...options, confinement, libraries }, []);
    this.privateFolders.push(staged.copy);
    const { workspace, copy } = foldersIn(this.scratchFolder());
    const data = staged.sources.filter(({ file }) => isDataFile(file));
    copyInto(copy, [
      ...this.gathered.entries.filter(({ kind }) => kind === 'folder'),
      ...data.map(({ file, location }) => ({ kind: 'file' as const, file, location })),
    ]);
    makeReadableFolder(path.join(workspace.original, path.basename(workspace.home)));
    return { ...(await this.precompiled(staged)), folder: staged.copy };
  }

  private placeFor({ sources, libraries }: Staged, main: SourceFile): ProgramPlace {
    const { workspace, copy, folder } = foldersIn(this.scratchFolder());
    // A compiler may have written it, somewhere else.
    const beside = main.isCompiled
      ? (sources.find(({ language }) => language?.title) ?? main)
      : main;
    const root = beside.isCompiled ? '.' : projectRootOf(beside, sources);
    offerDataBeside(
      beside,
      root,
      sources.filter((one) => one.language ?? isDataFile(one.file)),
      copy,
    );
    return {
      workspace,
      dataFolder: folder,
      cwd: path.join(folder, root),
      readable: [path.join(this.scratchFolder(), 'code'), ...libraries.folders],
      confinement: this.confinement,
    };
  }
}
