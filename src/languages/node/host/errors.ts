import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Missing } from '../../../execution/workbench/members';
import { toThrown } from '../../../execution/workbench/values';
import type { Failure } from '../../../execution/workbench/workbench';
import { describeThrown, type Thrown } from '../../../model/thrown';
import { codeOf } from '../../../support/errors';
import { safely } from '../../../support/safely';
import type { HostConfig } from '../../hosting/host-config';
import type { Compiler } from './compiler';

/** A module that is neither one of the code's files nor in its node_modules. */
export class NoSuchModule extends Error {
  constructor(specifier: string, importer: string) {
    const advice = specifier.startsWith('.')
      ? "there is no such file. Give the project's whole folder."
      : 'it is not installed. Hand in the node_modules folder with the code, or do without it. A course gives its own with --lib, or under "libraries" in its kata.yaml.';
    super(`${path.basename(importer)} imports "${specifier}", and ${advice}`);
  }
}

/** Says what was thrown, where, and whether the code or its adapter is to answer for it. */
export class Errors {
  constructor(
    private readonly config: Pick<HostConfig, 'folder' | 'adapter'>,
    private readonly compiler: Compiler,
  ) {}

  resultOf(error: unknown): Failure {
    if (error instanceof NoSuchModule) return { missing: this.explainLoadError(error) };
    const threw = this.describe(error);
    // An adapter throws the assignment's errors on purpose. These two are the engine's own.
    const isSlip = error instanceof TypeError || error instanceof ReferenceError;
    return isSlip && threw.where?.startsWith(`${this.config.adapter}:`)
      ? { missing: `The adapter does not fit this code. ${describeThrown(threw)}` }
      : { threw };
  }

  explainLoadError(error: unknown): string {
    const isOurs = error instanceof NoSuchModule || error instanceof Missing;
    return `The code cannot be imported. ${isOurs ? error.message : describeThrown(this.describe(error))}`;
  }

  private describe(error: unknown): Thrown {
    const stack = error instanceof Error ? (error.stack ?? '') : '';
    const frame = stack
      .split('\n')
      .find((line) => /^\s+at /.test(line) && line.includes(this.config.folder));
    const [, file, line, column] =
      /^(.+?):(\d+):(\d+)/.exec(frame?.slice(frame.indexOf(this.config.folder)) ?? '') ?? [];
    const causes = [error, (error as Error | undefined)?.cause];
    const isOutOfRoom = causes.some((one) => /^E(NOSPC|FBIG|MFILE)$/.test(codeOf(one)));
    if (file === undefined) return { ...toThrown(error), isOutOfRoom, isCrash: isCrash(error, '') };
    const original = this.compiler.originalLine(file, Number(line), Number(column));
    const text = safely(() => readFileSync(file, 'utf8').split('\n')[original - 1]) ?? '';
    const where = `${path.basename(file)}:${original}`;
    return { ...toThrown(error), where, isOutOfRoom, isCrash: isCrash(error, text) };
  }
}

/** The engine throws the same classes as code does, so the line that threw must tell. */
function isCrash(error: unknown, line: string): boolean {
  if (error instanceof RangeError) return error.message === 'Maximum call stack size exceeded';
  const isEngines = [TypeError, ReferenceError, SyntaxError, URIError].some(
    (type) => (error as Error | undefined)?.constructor === type,
  );
  return isEngines && !line.includes(`${(error as Error).name}(`);
}
