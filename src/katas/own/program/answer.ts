import type { Script } from '../../../execution/protocol';
import type { Scenario } from '../../../model/scenario';
import { stepsOfPair } from '../../../scenarios/pairs';
import { splitLines } from '../../../support/text';
import { PlayedRun, textOf } from './played-run';
import type { SolutionRuns } from './solution-runs';

/** Gives a lone .in file what the solution prints for it, as its .out file would hold that. */
export async function answered(
  scenario: Scenario,
  program: string,
  runs: SolutionRuns,
): Promise<Scenario> {
  const { unansweredInput: input, ...rest } = scenario;
  if (input === undefined) return scenario;
  const run = {
    program,
    args: [],
    lines: input === '' ? [] : splitLines(input.replace(/\n$/, '')),
  };
  const history: Script = [['run', run]];
  const whyNot = await runs.play(history);
  const transcript = runs.alreadyOf(history);
  if (!transcript)
    return { ...rest, problem: `It has no .out file, and the solution gives no answer. ${whyNot}` };
  const played = new PlayedRun(run, transcript);
  const stretch = { first: 0, last: played.hasExited ? Infinity : run.lines.length };
  if (!played.hasExited && played.answersIn(stretch).trim() === '')
    return {
      ...rest,
      problem:
        'It has no .out file, and the solution asks for more input than this. Add the lines that it lacks.',
    };
  return {
    ...rest,
    problem: undefined,
    steps: stepsOfPair(input, textOf(played.piecesIn(stretch))),
  };
}
