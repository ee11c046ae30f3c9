import { metEndOfInput, type Run, type Transcript } from '../../../model/run';
import { itemAt } from '../../../support/collections';
import { piecesOf, type Piece } from './matching/prompts';
import type { Group } from './plan';

/** A run of a transcript's parts, both ends included. Part n is what was printed after n lines were read. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
}

export const WHOLE: Stretch = { first: 0, last: Infinity };

/** What is printed between the group of checks before this one, and this one. */
export function stretchOf(groups: readonly Group[], at: number): Stretch {
  return { first: (groups[at - 1]?.lines ?? -1) + 1, last: itemAt(groups, at).lines };
}

export const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join('');

/** What one program did in one run, cut up as the checks look at it. */
export class PlayedRun {
  constructor(
    readonly run: Run,
    readonly transcript: Transcript,
    private readonly pieces = piecesOf(transcript, run),
  ) {}

  /** As if every line that it printed before a read could be a prompt. */
  withLooserPrompts(): PlayedRun {
    const loosened = (piece: Piece): Piece[] =>
      piece.text.split(/(?<=\n)/).map((text) => ({
        text,
        kind: text.endsWith('\n') && /\p{L}/u.test(text) ? 'doubtful' : piece.kind,
      }));
    const pieces = this.pieces.map((part, at) =>
      this.wantsMoreThan(at) ? part.flatMap(loosened) : part,
    );
    return new PlayedRun(this.run, this.transcript, pieces);
  }

  get metEnd(): boolean {
    return metEndOfInput(this.transcript, this.run);
  }

  get hasExited(): boolean {
    return this.transcript.ending.kind === 'exit';
  }

  /** Whether it tried to read another line after so many. */
  wantsMoreThan(lines: number): boolean {
    return this.pieces.length > lines + 1;
  }

  piecesIn({ first, last }: Stretch): Piece[] {
    return this.pieces.slice(first, last + 1).flat();
  }

  answersIn(stretch: Stretch): string {
    return textOf(this.piecesIn(stretch).filter(({ kind }) => kind !== 'prompt'));
  }

  /** Whether it has printed more than a prompt in the last part of the stretch. */
  hasAnsweredAtEndOf({ last }: Stretch): boolean {
    return this.answersIn({ first: last, last }).trim() !== '';
  }

  /** What it printed after the input had ended. */
  get tail(): string {
    return this.answersIn({ first: this.run.lines.length + 1, last: Infinity });
  }
}
