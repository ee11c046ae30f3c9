import { describeThrown } from '../../../model/thrown';
import { VerdictError, WrongAnswer } from '../../../model/verdict';
import { LIMITS, MEGABYTE } from '../../../support/limits';
import type { RunFault } from './checks';
import { RunJudge } from './judge-run';
import type { Leniency } from './matching/tokens';
import type { Group, Ignorable } from './plan';
import type { PlayedRun } from './played-run';
import { drawScreen } from './screen';

interface NearMiss {
  readonly ignore: Ignorable[];
  readonly summary: string;
  readonly sentence: string;
}

const EXTRA_LINES: NearMiss = {
  ignore: [],
  summary: 'prints extra lines before it reads',
  sentence:
    'The answers are right, but there are extra lines before a read. Only the last line there can be a prompt, and it must end in ":", "?" or ">", or have no line break after it. Make each prompt one such line.',
};

/** What is tried, the smallest first, to see whether it is all that is wrong. */
const NEAR_MISSES: NearMiss[] = [
  {
    ignore: ['case'],
    summary: 'differs only in upper and lower case',
    sentence: 'Only upper and lower case are wrong.',
  },
  {
    ignore: ['spacing'],
    summary: 'differs only in its spacing',
    sentence: 'Only the spaces or the line breaks are wrong.',
  },
  {
    ignore: ['case', 'spacing'],
    summary: 'differs only in case and spacing',
    sentence: 'Only upper and lower case, and the spaces or the line breaks, are wrong.',
  },
  {
    ignore: ['words'],
    summary: 'prints the right numbers in the wrong form',
    sentence:
      'The numbers are right. Only the words and signs around them, or how they are written, are wrong.',
  },
];

const ASKS_FOR_MORE = 'asks for more input than there is';

/** The first fault of a run, with the error that ends its scenario there. */
export function verdictOn(
  played: PlayedRun,
  groups: readonly Group[],
  solution: PlayedRun | undefined,
  leniency: Leniency,
): (RunFault & { error: VerdictError }) | undefined {
  const fault = new RunJudge(groups, solution, leniency).faultIn(played);
  if (!fault) return undefined;
  const { objection, stretch } = fault;
  if (!objection)
    return { ...fault, error: errorOfEnding(played, solution, drawScreen(played, stretch)) };
  const hasNumbers = groups.some(({ checks }) =>
    checks.some((one) => 'text' in one && /\d/.test(one.text)),
  );
  const hasExtraLines = !new RunJudge(groups, solution, leniency).faultIn(
    played.withLooserPrompts(),
  );
  const nearMiss = hasExtraLines
    ? EXTRA_LINES
    : NEAR_MISSES.find(({ ignore }) => {
        const wider = { ...leniency, ignore: [...leniency.ignore, ...ignore] };
        return (
          (hasNumbers || !ignore.includes('words')) &&
          !new RunJudge(groups, solution, wider).faultIn(played)
        );
      });
  const lines = [
    objection.sentence,
    drawScreen(played, stretch, objection.mismatch),
    nearMiss?.sentence,
  ];
  const outcome = {
    summary: (nearMiss ?? objection).summary,
    passesIgnoring: hasExtraLines ? undefined : nearMiss?.ignore,
  };
  return { ...fault, error: new WrongAnswer(lines.filter(Boolean).join('\n'), outcome) };
}

function errorOfEnding(
  played: PlayedRun,
  solution: PlayedRun | undefined,
  screen: string,
): VerdictError {
  const { ending } = played.transcript;
  const afterEnd = played.metEnd
    ? 'The program asks for more input after the last line, and there is none. '
    : '';
  const wrong = (summary: string, sentence: string) =>
    new WrongAnswer(`${afterEnd}${sentence}\n${screen}`, { summary });
  switch (ending.kind) {
    case 'crash': {
      const { thrown } = ending;
      const what = `${thrown.inWords === undefined ? 'It throws ' : ''}${describeThrown(thrown)}`;
      const isUnasked =
        played.metEnd && solution?.metEnd !== true && played.transcript.reading === 'byLine';
      return new WrongAnswer(`${isUnasked ? afterEnd : ''}${what}\n${screen}`, {
        thrown,
        summary: isUnasked && !thrown.isForgiven ? ASKS_FOR_MORE : undefined,
      });
    }
    case 'readsOn':
      return wrong(
        ASKS_FOR_MORE,
        'It goes on asking, so it was stopped. Make its loop end when the input does.',
      );
    case 'flood':
      return wrong(
        played.metEnd ? ASKS_FOR_MORE : 'prints without end',
        `It was stopped when it had written over ${LIMITS.programBytes / MEGABYTE} MB. Look for a loop that never ends.`,
      );
    default:
      return new VerdictError(
        'timed-out',
        `${afterEnd}The program hangs or is too slow. Look for a loop that never ends, or that does far more work than it needs to.\n${screen}`,
      );
  }
}
