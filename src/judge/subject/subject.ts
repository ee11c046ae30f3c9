import path from 'node:path';
import type { Host } from '../../execution/host';
import type { Kata } from '../../katas/kata';
import { languageOf } from '../../languages';
import type { Rewrite } from '../../languages/project';
import type { Hosting } from '../../submissions/open';
import { refuse } from '../../support/errors';
import { isInside, type NamedFile } from '../../support/files';
import { isLinux } from '../../support/platform';
import { deliveryOf, type Implementation } from './delivery';
import { chosenHosting, type CodeOptions } from './hosting';

/** Somebody's source files, and a way to run a rewritten copy of them. */
export interface Readable {
  open(rewrite: Rewrite): Host;
  /** A copy that stops at faults which a marked run forgives, where its language has such a build. */
  openStrict(): Host | undefined;
  readonly hasPrograms: boolean;
  readonly adapters: readonly string[];
  /** Nobody has read a library for what it may do. */
  readonly hasLibraries: boolean;
  readonly isSandboxed: boolean;
  /** What a report calls one of its files. */
  nameOf(source: NamedFile): string;
}

/** The implementation that is judged, and how it is started. */
export interface Subject extends Pick<Implementation, 'places'> {
  /** As it was given. */
  readonly name: string;
  open(): Host;
  readonly readable: Readable | undefined;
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
    readable: readableOf(implementation, hosting, fromHere),
  };
}

/** So that an editor or a CI system can open it. */
function fromHere({ file, location }: NamedFile): string {
  return isInside('.', location) ? path.relative('.', location) : file;
}

const hasStrictBuild = ({ file }: NamedFile): boolean =>
  isLinux && languageOf(file)?.runtime.programs.hasStrictBuild === true;

/** There is none for a command or a server, whose source is not known. */
export function readableOf(
  implementation: Implementation,
  hosting: Hosting,
  nameOf = ({ file }: NamedFile): string => file,
): Readable | undefined {
  return (
    implementation.files && {
      open: (rewrite) => implementation.open({ ...hosting, rewrite }),
      openStrict: () =>
        implementation.hasPrograms && implementation.files?.().some(hasStrictBuild)
          ? implementation.open({ ...hosting, isStrict: true })
          : undefined,
      hasPrograms: implementation.hasPrograms === true,
      adapters: hosting.adapters ?? [],
      hasLibraries: implementation.hasLibraries === true || Boolean(hosting.libraries?.length),
      isSandboxed: hosting.toolchains.confinement.isSandbox,
      nameOf: (source) => nameOf(source).replaceAll(path.sep, '/'),
    }
  );
}
