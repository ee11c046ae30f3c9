import type { Recorded } from '../../judge/batch/recording';
import { recordChecks } from '../../judge/batch/scenario';
import { Variant } from '../../judge/batch/variant';
import type { Judgement } from '../../judge/judgement';
import { mancala } from '../../katas/built-in/mancala';
import { MancalaDriver } from '../../katas/built-in/mancala/driver';
import { fromTable } from '../../katas/built-in/mancala/lines/case-table';
import { readScenarioFile } from '../../katas/built-in/mancala/lines/scenario-file';
import type { Rules } from '../../katas/house-rules';
import { mistakesUnder } from '../../katas/mistake';
import type { Scenario } from '../../model/scenario';
import { mistakesCaughtBy, type MistakeResult } from '../../proof/catching';

export interface Review {
  readonly lines: { scenario: Scenario; isRight: boolean }[];
  readonly mistakes: MistakeResult[];
}

/** Judges the lines as `kataref check` does, with the same parser, engine and mistakes, less those that no line can catch. */
export async function review(text: string, rules: Rules): Promise<Review> {
  const reference = new Variant(mancala, rules);
  const lines: Review['lines'] = [];
  const right: Recorded<Judgement>[] = [];
  for (const scenario of text.trim() === '' ? [] : readScenarioFile(text, 'scenarios.txt')) {
    const recordings = scenario.steps.map(({ table = [] }) =>
      recordChecks(
        (session) => new MancalaDriver(session),
        [(board) => board.checkCases(fromTable(table))],
      ),
    );
    const isRight = (await reference.run(recordings))[0]?.verdict === 'passed';
    if (isRight) right.push(...recordings);
    lines.push({ scenario, isRight });
  }
  const known = mistakesUnder(rules, mancala.mistakes).filter(
    ({ isBeyondMoves, isBeyondLines }) => !isBeyondMoves && !isBeyondLines,
  );
  const [mistakes = []] = await mistakesCaughtBy(
    [right.map((recording) => ({ recording }))],
    known,
    { kata: mancala, rules },
  );
  return { lines, mistakes };
}
