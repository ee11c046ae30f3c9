import type { Recorded } from '../../judge/batch/recording';
import { recordChecks } from '../../judge/batch/scenario';
import { Variant } from '../../judge/batch/variant';
import type { Judgement } from '../../judge/judgement';
import { mancala } from '../../katas/built-in/mancala';
import { MancalaDriver } from '../../katas/built-in/mancala/driver';
import { fromTable } from '../../katas/built-in/mancala/lines/case-table';
import { EXAMPLE_LINE } from '../../katas/built-in/mancala/lines/parse-line';
import { holdsNothing, readScenarioFile } from '../../katas/built-in/mancala/lines/scenario-file';
import type { Rules } from '../../katas/house-rules';
import { mistakesUnder } from '../../katas/mistake';
import { unreadable, type Scenario } from '../../model/scenario';
import { mistakesCaughtBy, type MistakeResult } from '../../proof/catching';
import { splitLines } from '../../support/text';

export interface Review {
  readonly lines: { scenario: Scenario; isRight: boolean }[];
  readonly mistakes: MistakeResult[];
  /** The text of every line, as it was when it was reviewed. */
  readonly reviewed: string[];
}

const FILE = 'scenarios.txt';

/** Judges the lines as `kataref check` does, with the same parser, engine and mistakes, less those that no line can catch. */
export async function review(text: string, rules: Rules): Promise<Review> {
  const reference = new Variant(mancala, rules);
  const lines: Review['lines'] = [];
  const right: Recorded<Judgement>[] = [];
  for (const scenario of scenariosIn(text)) {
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
  return { lines, mistakes, reviewed: splitLines(text) };
}

/** A half-written first line looks like a title. A file's title is skipped in silence, but here the student is told. */
function scenariosIn(text: string): Scenario[] {
  const scenarios = text.trim() === '' ? [] : [...readScenarioFile(text, FILE)];
  const titles = splitLines(text)
    .slice(0, (scenarios[0]?.line ?? 1) - 1)
    .flatMap((line, at) =>
      holdsNothing(line)
        ? []
        : unreadable(
            FILE,
            at + 1,
            `This is not a whole case, so it is skipped. Finish it, like this: ${EXAMPLE_LINE}. If it is a title, put a # before it.`,
          ),
    );
  return [...titles, ...scenarios];
}
