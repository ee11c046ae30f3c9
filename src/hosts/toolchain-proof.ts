import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { itemAt, remember } from '../support/collections';
import { scratchFolder } from '../support/scratch';
import { indent } from '../support/text';
import type { Confinement } from './process/sandbox';
import { isLoss, type Host } from './protocol';

const TRIVIAL_PROGRAMS = {
  python: ['Python', 'proof.py', 'class Proof: pass'],
  jvm: ['Java', 'Proof.java', 'class Proof {}'],
  scala: ['Scala', 'Proof.scala', 'class Proof'],
  javascript: ['Node', 'proof.ts', 'export class Proof {}'],
} as const;

type Toolchain = keyof typeof TRIVIAL_PROGRAMS;

interface Conditions {
  readonly confinement: Confinement;
  readonly timeoutSeconds: number;
}

type Open = (
  code: { path: string },
  options: Conditions & { signature: { Proof: [] }; isProof: true },
) => Host;

const proofs = new WeakMap<Confinement, Map<Toolchain, Promise<string | undefined>>>();

/** Runs a trivial program just as the code was run. Says what went wrong, if even that fails. */
export function proveToolchain(
  toolchain: Toolchain,
  { confinement, timeoutSeconds }: Conditions,
  open: Open,
): Promise<string | undefined> {
  const known = remember(
    proofs,
    confinement,
    () => new Map<Toolchain, Promise<string | undefined>>(),
  );
  return remember(known, toolchain, async () => {
    const [name, file, text] = TRIVIAL_PROGRAMS[toolchain];
    const scratch = scratchFolder();
    writeFileSync(path.join(scratch.path, file), text);
    const host = open(scratch, {
      confinement,
      timeoutSeconds,
      signature: { Proof: [] },
      isProof: true,
    });
    const reply = itemAt(await host.send([{ fresh: true, script: [] }]), 0);
    await host.close();
    scratch.remove();
    if (!isLoss(reply)) return undefined;
    const where = confinement.isSandbox ? 'in the sandbox' : 'here';
    return `${name} does not run ${where}, even on a trivial program, so no code is judged. Install it where every user can run it.\n${indent(reply.message)}`;
  });
}
