import { quote } from '../../../support/text';
import { contains, includes } from './matching/contains';
import { asExpected, asPrinted, type MarkedText } from './matching/marked-text';
import { firstDifference } from './matching/match';
import { shapeOf } from './matching/prompts';
import { comparisonFor, type Leniency } from './matching/tokens';
import type { Check } from './plan';
import type { PlayedRun, Stretch } from './played-run';
import type { Mismatch } from './screen';

/** Why a check does not hold. */
export interface Objection {
  /** Completes "the code ...". */
  readonly summary: string;
  /** What more there is to say than the screen shows. */
  readonly sentence?: string;
  readonly mismatch?: Mismatch;
}

/** The first thing that is wrong with a run: at which check, and in which stretch of its output. */
export interface RunFault {
  readonly group: number;
  readonly check: number;
  readonly stretch: Stretch;
  /** There is none where the fault is how the program ended. */
  readonly objection?: Objection;
}

/** A stretch of what a program printed, and how it is to be judged. */
export interface View {
  readonly played: PlayedRun;
  readonly stretch: Stretch;
  readonly solution?: PlayedRun;
  readonly leniency: Leniency;
}

const WRONG_OUTPUT = 'prints the wrong output';

export function objectionTo(check: Check, view: View): Objection | undefined {
  const { played, stretch, leniency } = view;
  const unless = (holds: boolean, summary: string, sentence: string) =>
    holds ? undefined : { summary, sentence };
  switch (check.kind) {
    case 'anything':
      return undefined;
    case 'prints':
      return objectionToText(expectedIn(check.text, stretch, view.solution), view, check.isValue);
    case 'has':
      return unless(
        shows(check.text, view),
        WRONG_OUTPUT,
        `The output should have ${quote(check.text)}.`,
      );
    case 'lacks':
      return unless(
        !contains(played.answersIn(stretch), check.text, withWords(leniency)),
        WRONG_OUTPUT,
        `The output should not have ${quote(check.text)}.`,
      );
    case 'asks':
      return unless(
        asks(check.text, view),
        'lacks a prompt',
        `The program should ask ${quote(check.text)}.`,
      );
    case 'asksMore':
      return unless(
        played.wantsMoreThan(Math.min(stretch.last, played.run.lines.length)),
        'ends too early',
        'The program should ask for more input here, but it has ended.',
      );
    case 'exits':
      return objectionToExit(check.code, played);
    case 'errorsHave':
      return unless(
        includes(played.transcript.errors, check.text, leniency),
        'prints the wrong error output',
        `The error output should have ${quote(check.text)}.${describeErrors(played)}`,
      );
  }
}

export function expectedIn(text: string, stretch: Stretch, solution?: PlayedRun): MarkedText {
  return asExpected(text.replaceAll('\r\n', '\n'), solution?.piecesIn(stretch) ?? []);
}

export function objectionToText(
  expected: MarkedText,
  { played, stretch, leniency }: View,
  isValue?: boolean,
): Objection | undefined {
  const comparison = comparisonFor(expected, leniency, isValue);
  const offsets = firstDifference(expected, asPrinted(played.piecesIn(stretch)), comparison);
  return offsets && { summary: WRONG_OUTPUT, mismatch: { expected, offsets } };
}

/** Words may stand in a new prompt, as in "Too high, try again:". A number there is no answer, and nor is the usual prompt. */
function shows(text: string, { played, stretch, leniency }: View): boolean {
  if (contains(played.answersIn(stretch), text, leniency)) return true;
  const usual = shapeOf(played.piecesIn({ first: 0, last: 0 }).at(-1)?.text.trim() ?? '');
  const prompts = played
    .piecesIn(stretch)
    .filter((one) => one.kind === 'prompt' && shapeOf(one.text.trim()) !== usual);
  return (
    /\p{L}/u.test(text) &&
    prompts.some((prompt) => contains(prompt.text, text, withWords(leniency)))
  );
}

const withWords = ({ ignore }: Leniency): Leniency => ({
  ignore: ignore.filter((one) => one !== 'words'),
});

function asks(text: string, { played, stretch, leniency }: View): boolean {
  return played
    .piecesIn({ first: 0, last: stretch.last })
    .some((piece) => piece.kind !== 'answer' && includes(piece.text, text, leniency));
}

function objectionToExit(
  code: number,
  { transcript: { ending } }: PlayedRun,
): Objection | undefined {
  if (ending.kind === 'exit' && ending.code === code) return undefined;
  const instead =
    ending.kind === 'exit' ? `it exits with ${ending.code}` : 'it asks for more input';
  return {
    summary: ending.kind === 'exit' ? 'has the wrong exit code' : 'does not end when it should',
    sentence: `The program should exit with ${code}, but ${instead}.`,
  };
}

function describeErrors({ transcript: { errors, isOfSolution } }: PlayedRun): string {
  if (isOfSolution) return '';
  return errors.trim() === '' ? ' It is empty.' : ` It is ${quote(errors.trim())}.`;
}
