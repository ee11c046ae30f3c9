import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { itemAt, remember, using } from '../support/collections';
import { scratchFolder } from '../support/scratch';
import { indent } from '../support/text';
import { JavaCompiler } from './jvm/java-compiler';
import { Libraries } from './libraries';
import type { Confinement } from './process/confinement';
import { isLoss, type Host } from './protocol';

const TRIVIAL_PROGRAMS = {
  python: ['Python', 'proof.py', 'class Proof: pass'],
  jvm: ['Java', 'Proof.java', 'class Proof {}'],
  scala: ['Scala', 'Proof.scala', 'class Proof'],
  javascript: ['Node', 'proof.ts', 'export class Proof {}'],
} as const;

type Toolchain = keyof typeof TRIVIAL_PROGRAMS;

/** What all the code of one command shares: how it is confined, a warm compiler, and what has been proved. */
export class Toolchains {
  private readonly libraries = new Map<string, Libraries>();
  private readonly compilers = new Map<Libraries, JavaCompiler>();
  private readonly proofs = new Map<Toolchain, Promise<string | undefined>>();

  constructor(readonly confinement: Confinement) {}

  librariesAt(locations: readonly string[]): Libraries {
    return remember(this.libraries, JSON.stringify(locations), () => new Libraries(locations));
  }

  javacWith(libraries: Libraries): JavaCompiler {
    return remember(
      this.compilers,
      libraries,
      () => new JavaCompiler(this.confinement.apart(), libraries.jars),
    );
  }

  /** Runs a trivial program with the class Proof. Says what went wrong, if even that fails. */
  prove(toolchain: Toolchain, open: (folder: string) => Host): Promise<string | undefined> {
    return remember(this.proofs, toolchain, async () => {
      const [name, file, text] = TRIVIAL_PROGRAMS[toolchain];
      const scratch = scratchFolder();
      writeFileSync(path.join(scratch.path, file), text);
      const reply = itemAt(
        await using(open(scratch.path), (host) => host.send([{ fresh: true, script: [] }])),
        0,
      );
      scratch.remove();
      if (!isLoss(reply)) return undefined;
      const where = this.confinement.isSandbox ? 'in the sandbox' : 'here';
      return `${name} does not run ${where}, even on a trivial program, so no code is judged. Install it where every user can run it.\n${indent(reply.message)}`;
    });
  }
}
