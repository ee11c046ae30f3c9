import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Host } from '../execution/host';
import { isLoss } from '../execution/protocol';
import type { Confinement } from '../execution/sandbox/confinement';
import type { Language } from '../languages/language';
import type { Libraries } from '../languages/project';
import { itemAt, remember, using } from '../support/collections';
import { scratchFolder } from '../support/scratch';
import { indent } from '../support/text';
import { copyLibraries } from './libraries';

type TrivialProgram = NonNullable<Language['trivialProgram']>;

/** What all the code of one command shares: how it is confined, its libraries, and what has been proved. */
export class Toolchains {
  private readonly libraries = new Map<string, Libraries>();
  private readonly proofs = new Map<TrivialProgram, Promise<string | undefined>>();

  constructor(readonly confinement: Confinement) {}

  librariesAt(locations: readonly string[]): Libraries {
    return remember(this.libraries, JSON.stringify(locations), () => copyLibraries(locations));
  }

  /** Runs a trivial program with the class Proof. Says what went wrong, if even that fails. */
  prove(program: TrivialProgram, open: (folder: string) => Host): Promise<string | undefined> {
    return remember(this.proofs, program, async () => {
      const { toolchain, file, text } = program;
      const scratch = scratchFolder();
      writeFileSync(path.join(scratch.path, file), text);
      const reply = itemAt(
        await using(open(scratch.path), (host) => host.send([{ fresh: true, script: [] }])),
        0,
      );
      scratch.remove();
      if (!isLoss(reply)) return undefined;
      const where = this.confinement.isSandbox ? 'in the sandbox' : 'here';
      return `${toolchain} does not run ${where}, even on a trivial program, so no code is judged. Install it where every user can run it.\n${indent(reply.message)}`;
    });
  }
}
