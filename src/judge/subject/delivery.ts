import { existsSync } from 'node:fs';
import type { Host } from '../../execution/host';
import type { Signature } from '../../execution/protocol';
import type { Kata } from '../../katas/kata';
import { languageOf } from '../../languages';
import { pathsNamedIn } from '../../submissions/command';
import { gather } from '../../submissions/gather';
import { describeNoCode, describeObstacles } from '../../submissions/obstacles';
import { openCode, type Code, type Hosting } from '../../submissions/open';
import { refuse } from '../../support/errors';
import { isFolder, isInside } from '../../support/files';
import { filesAmong, type Entry } from '../../support/folders';

/** Somebody's work on a kata. */
export interface Implementation {
  /** Whether its kata gives it any. */
  readonly hasLibraries?: boolean;
  readonly hasPrograms?: boolean;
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

/** Code is given a copy of its whole folder, which must not bring the answer with it. */
function refuseAround(secrets: readonly string[], folder: string): void {
  if (secrets.some((secret) => isInside(folder, secret) && !isInside(secret, folder)))
    refuse(
      `${folder} holds the kata's solution, which the code must not see. Give --impl the code's own folder.`,
    );
}

function asCode(
  { name: kata, libraries: own = [], givenFiles, reference: { secrets } }: Kata,
  signature: Signature,
): Delivery {
  const traits = { hasLibraries: own.length > 0, hasPrograms: signature.programs !== undefined };
  const opening = (code: Code) => (hosting: Hosting) => {
    const libraries = [...own, ...(hosting.libraries ?? [])];
    const leak = libraries.find((at) =>
      secrets.some((secret) => isInside(at, secret) || isInside(secret, at)),
    );
    if (leak !== undefined)
      refuse(`The library ${leak} would show the kata's solution to the code. Keep the two apart.`);
    return openCode(code, {
      ...hosting,
      libraries,
      givenFiles,
      signature: { fileNames: [kata], ...signature },
    });
  };
  return {
    isCode: true,
    at(given) {
      if (isUrl(given))
        refuse(`${kata} is judged from its code. Give a file or a folder, not a URL.`);
      if (!existsSync(given)) refuse(`${given}: no such file or folder.`);
      refuseAround(secrets, given);
      return {
        open: opening({ path: given }),
        places: [given],
        files: () => filesAmong(gather(given).entries),
        ...traits,
      };
    },
    byCommand(command, folder) {
      if (folder !== undefined && !isFolder(folder))
        refuse('With --command, --impl is the folder to run it in.');
      const named = pathsNamedIn(command, folder ?? '.');
      for (const shown of folder === undefined && named.length > 0 ? named : [folder ?? '.'])
        refuseAround(secrets, shown);
      return { open: opening({ command, folder }), places: [folder ?? '.', ...named] };
    },
    among(entries) {
      const files = filesAmong(entries);
      if (files.some(({ file }) => languageOf(file)))
        return { open: opening({ entries }), files: () => files, ...traits };
      if (entries.length === 0) return 'No code: nothing was handed in.';
      return [describeNoCode(entries, signature), ...describeObstacles(entries)].join(' ');
    },
    example: '.',
    firstStep:
      'The scenarios fail until you write the code. After that, add scenarios of your own.',
  };
}

/** A server shares its machine with who knows what, so it gets longer than a process does. */
const SERVER_TIME_FACTOR = 2.5;

function asServer(kata: string, server: { connect(url: string, seconds: number): Host }): Delivery {
  const example = 'http://localhost:8080';
  const advice = `${kata} is judged over HTTP. Start the server, and give --impl its URL, such as ${example}`;
  return {
    isCode: false,
    at: (url) =>
      isUrl(url) && URL.canParse(url)
        ? {
            open: ({ timeoutSeconds }) => server.connect(url, timeoutSeconds * SERVER_TIME_FACTOR),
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
