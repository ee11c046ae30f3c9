import { existsSync } from 'node:fs';
import { unconfined } from '../../execution/sandbox/confinement';
import { findSandbox } from '../../execution/sandbox/sandbox';
import { languageOf, listLanguages } from '../../languages';
import { isLibrary } from '../../submissions/libraries';
import type { Hosting } from '../../submissions/open';
import { Toolchains } from '../../submissions/toolchains';
import { refuse } from '../../support/errors';

export const DEFAULT_TIMEOUT_SECONDS = 2;

export interface CodeOptions {
  readonly impl?: string;
  readonly command?: string;
  readonly adapter?: string[];
  readonly lib?: string[];
  readonly timeout?: number;
  readonly user?: number;
}

/** Uses the sandbox wherever it works. */
export function chosenHosting({
  adapter: adapters = [],
  lib: libraries = [],
  timeout,
  user,
}: Omit<CodeOptions, 'impl'>): Hosting {
  const unfit = adapters.find((file) => !existsSync(file) || !languageOf(file));
  if (unfit !== undefined)
    refuse(`${unfit}: an adapter must be an existing ${listLanguages()} file.`);
  if (user !== undefined && process.getuid?.() !== 0) refuse('Only root can use --user.');
  const stray = libraries.find((at) => !isLibrary(at));
  if (stray !== undefined) refuse(`${stray}: a library must be an existing jar or folder.`);
  const sandbox = findSandbox();
  return {
    adapters,
    libraries,
    timeoutSeconds: timeout ?? DEFAULT_TIMEOUT_SECONDS,
    toolchains: new Toolchains('whyNot' in sandbox ? unconfined(user) : sandbox),
  };
}
