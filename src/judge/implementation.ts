import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathsNamedIn } from '../hosts/command';
import { isLibrary } from '../hosts/libraries';
import { openCode, type Code, type Hosting } from '../hosts/open';
import { unconfined } from '../hosts/process/confinement';
import { findSandbox } from '../hosts/process/sandbox';
import type { Host, Signature } from '../hosts/protocol';
import { gather } from '../hosts/submission/gather';
import { familyOf } from '../hosts/submission/languages';
import { describeNoCode, describeObstacles } from '../hosts/submission/obstacles';
import { Toolchains } from '../hosts/toolchains';
import type { Kata } from '../katas/kata';
import { InputError } from '../support/errors';
import { isFolder, isInside, type NamedFile } from '../support/files';
import { filesAmong, type Entry } from '../support/folders';
import { Locator } from './locate/locator';

/** Somebody's work on a kata. */
export interface Implementation {
  /** Whether its kata gives it any. */
  readonly hasLibraries?: boolean;
  open(hosting: Hosting): Host;
  /** The files and folders whose change means that it has changed. */
  readonly places?: readonly string[];
  files?(): Entry[];
  /** Two that have the same one must not play at once. */
  readonly address?: string;
}

/** All that differs between katas that are handed in as code and as servers. */
export interface Delivery {
  /** Whether kataref runs it, and so needs its language and a sandbox. */
  readonly isCode: boolean;
  at(location: string): Implementation;
  byCommand(command: string, folder?: string): Implementation;
  /** The one among a student's files, or why there is none. */
  among(entries: readonly Entry[]): Implementation | string;
  /** For a starter project: what follows `--impl`, and what to do first. */
  readonly example: string;
  readonly firstStep: string;
}

export function deliveryOf(kata: Kata): Delivery {
  const { name, handedIn } = kata;
  return 'signature' in handedIn ? asCode(kata, handedIn.signature) : asServer(name, handedIn);
}

const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

function refuse(message: string): never {
  throw new InputError(message);
}

/** Code is given a copy of its whole folder, which must not bring the answer with it. */
function refuseAround(solution: string | undefined, folder: string): void {
  if (solution !== undefined && isInside(folder, solution) && !isInside(solution, folder))
    refuse(
      `${folder} holds the kata's solution, which the code must not see. Give --impl the code's own folder.`,
    );
}

function asCode(
  { name: kata, libraries: own = [], ...rest }: Kata,
  signature: Signature,
): Delivery {
  const solution = rest.solution?.folder;
  const hasLibraries = own.length > 0;
  const opening = (code: Code) => (hosting: Hosting) => {
    const libraries = [...own, ...(hosting.libraries ?? [])];
    const leak = libraries.find(
      (at) => solution !== undefined && (isInside(at, solution) || isInside(solution, at)),
    );
    if (leak !== undefined)
      refuse(`The library ${leak} would show the kata's solution to the code. Keep the two apart.`);
    return openCode(code, {
      ...hosting,
      libraries,
      signature: { fileNames: [kata], ...signature },
    });
  };
  return {
    isCode: true,
    at(given) {
      if (isUrl(given))
        refuse(`${kata} is judged from its code. Give a file or a folder, not a URL.`);
      if (!existsSync(given)) refuse(`${given}: no such file or folder.`);
      refuseAround(solution, given);
      return {
        open: opening({ path: given }),
        places: [given],
        files: () => filesAmong(gather(given).entries),
        hasLibraries,
      };
    },
    byCommand(command, folder) {
      if (folder !== undefined && !isFolder(folder))
        refuse('With --command, --impl is the folder to run it in.');
      const named = pathsNamedIn(command, folder ?? '.');
      for (const shown of folder === undefined && named.length > 0 ? named : [folder ?? '.'])
        refuseAround(solution, shown);
      return { open: opening({ command, folder }), places: [folder ?? '.', ...named] };
    },
    among(entries) {
      const files = filesAmong(entries);
      if (files.some(({ file }) => familyOf(file)))
        return { open: opening({ entries }), files: () => files, hasLibraries };
      if (entries.length === 0) return 'No code: nothing was handed in.';
      return [describeNoCode(entries), ...describeObstacles(entries)].join(' ');
    },
    example: '.',
    firstStep:
      'The scenarios are red until you write the code. Then copy one, change it, and make that green too.',
  };
}

/** A server shares its machine with who knows what, so it gets longer than a process does. */
const SERVER_PATIENCE = 2.5;

function asServer(kata: string, server: { connect(url: string, seconds: number): Host }): Delivery {
  const example = 'http://localhost:8080';
  const advice = `${kata} is judged over HTTP. Start the server, and give --impl its URL, such as ${example}`;
  return {
    isCode: false,
    at: (url) =>
      isUrl(url) && URL.canParse(url)
        ? {
            open: ({ timeoutSeconds }) => server.connect(url, timeoutSeconds * SERVER_PATIENCE),
            address: new URL(url).host,
          }
        : refuse(advice),
    byCommand: () => refuse(advice),
    // A server's address never comes from a submission.
    among: () => 'No server: give its address with --impl NAME=URL.',
    example,
    firstStep:
      'Start your server, in any language, and put its address after --impl. "kataref serve" starts a right one to try.',
  };
}

export const DEFAULT_TIMEOUT_SECONDS = 2;

export interface CodeOptions {
  readonly impl?: string;
  readonly command?: string;
  readonly adapter?: string[];
  readonly lib?: string[];
  readonly timeout?: number;
  readonly user?: number;
}

/** The implementation that is judged, and how it is started. */
export interface Subject extends Pick<Implementation, 'places'> {
  /** As it was given. */
  readonly name: string;
  open(): Host;
  locator(): Locator | undefined;
}

/** What `--impl` and `--command` ask for, if anything. */
export function chosenSubject(
  kata: Kata | undefined,
  options: CodeOptions,
  hostingOf = () => chosenHosting(options),
): Subject | undefined {
  const { impl, command, adapter } = options;
  if (adapter && command !== undefined) refuse('--adapter does not go with --command.');
  if (options.lib && command !== undefined) refuse('--lib does not go with --command.');
  if (adapter && impl === undefined) refuse('--adapter needs --impl, to say what it adapts.');
  if (impl === undefined && command === undefined) return undefined;
  if (!kata) refuse('Name the kata that the code is for, as in: kataref run KATA --impl PATH');
  const delivery = deliveryOf(kata);
  const implementation =
    command === undefined ? delivery.at(impl ?? '') : delivery.byCommand(command, impl);
  const hosting = hostingOf();
  return {
    name: command ?? impl ?? '',
    places: implementation.places,
    open: () => implementation.open(hosting),
    locator: () => locatorOf(implementation, hosting, fromHere),
  };
}

/** So that an editor or a CI system can open it. */
function fromHere({ file, location }: NamedFile): string {
  return isInside('.', location) ? path.relative('.', location) : file;
}

/** There is none for a command or a server, whose source is not known. */
export function locatorOf(
  implementation: Implementation,
  hosting: Hosting,
  nameOf = ({ file }: NamedFile): string => file,
): Locator | undefined {
  return (
    implementation.files &&
    new Locator({
      open: (rewrite) => implementation.open({ ...hosting, rewrite }),
      adapters: hosting.adapters ?? [],
      hasLibraries: implementation.hasLibraries === true || Boolean(hosting.libraries?.length),
      isSandboxed: hosting.toolchains.confinement.isSandbox,
      nameOf: (source) => nameOf(source).replaceAll(path.sep, '/'),
    })
  );
}

/** Uses the sandbox wherever it works. */
export function chosenHosting({
  adapter: adapters = [],
  lib: libraries = [],
  timeout,
  user,
}: Omit<CodeOptions, 'impl'>): Hosting {
  const unfit = adapters.find((file) => !existsSync(file) || !familyOf(file));
  if (unfit !== undefined)
    refuse(
      `${unfit}: an adapter must be an existing Python, Java, Scala, JavaScript or TypeScript file.`,
    );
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
