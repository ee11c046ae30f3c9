import { constants } from 'node:os';
import type { Run, RunEnding, Transcript } from '../../model/run';
import type { Thrown } from '../../model/thrown';
import { LIMITS } from '../../support/limits';
import type { RawRun } from './runner';

/** Of what a stopped program printed last, and of its error output, only so much is kept. */
const KEPT_BYTES = { ofStopped: 4_000, ofErrors: 50_000 };

const CRASHES: Record<string, string> = {
  SIGSEGV: 'uses memory that is not its own, as with a bad index or pointer',
  SIGBUS: 'uses memory that is not its own, as with a bad index or pointer',
  SIGFPE: 'divides by zero',
  SIGABRT: 'is aborted, as after damage to its memory',
  SIGKILL: 'is killed, as for using too much memory',
};

/** The text of each note of this kind. */
export function notesOf({ notes }: Pick<RawRun, 'notes'>, kind: string): string[] {
  return notes.flatMap((note) =>
    note === kind || note.startsWith(`${kind} `) ? note.slice(kind.length + 1) : [],
  );
}

export function signalOf({ status }: RawRun): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number === -status)?.[0];
}

export function crashBy(signal = 'a signal'): Thrown {
  return { types: [signal], message: '', inWords: CRASHES[signal] ?? `is ended by ${signal}` };
}

/** `thrown` is its uncaught exception, or its crash where the language can say more than the signal does. */
export function transcriptOf(
  raw: RawRun,
  { lines }: Run,
  { thrown, mayReadUnseen }: { thrown?: Thrown; mayReadUnseen: boolean },
): Transcript {
  const ending = endingOf(raw, thrown);
  const reads = notesOf(raw, 'read').slice(0, lines.length + 1);
  const isUnseen = notesOf(raw, 'unseen').length > 0 || (mayReadUnseen && reads.length === 0);
  let start = 0;
  const parts = reads.map((printed) =>
    raw.output.toString('utf8', start, (start = Math.max(start, Number(printed) || 0))),
  );
  const wasStopped = ending.kind !== 'exit' && ending.kind !== 'crash';
  parts.push(
    raw.output.toString('utf8', start, wasStopped ? start + KEPT_BYTES.ofStopped : undefined),
  );
  return {
    parts,
    errors: raw.errors.toString('utf8', 0, KEPT_BYTES.ofErrors),
    ending,
    reading: isUnseen ? 'unseen' : notesOf(raw, 'all').length > 0 ? 'atOnce' : 'byLine',
  };
}

function endingOf(raw: RawRun, thrown: Thrown | undefined): RunEnding {
  const isFlood = [raw.output, raw.errors].some(({ length }) => length > LIMITS.programBytes);
  if (isFlood || signalOf(raw) === 'SIGXFSZ') return { kind: 'flood' };
  if (notesOf(raw, 'more').length > 0) return { kind: 'readsOn' };
  if (raw.isLate || notesOf(raw, 'late').length > 0) return { kind: 'late' };
  if (thrown || raw.status < 0) return { kind: 'crash', thrown: thrown ?? crashBy(signalOf(raw)) };
  return { kind: 'exit', code: raw.status };
}
