import { unreadable, type Scenario, type Step } from '../../../../model/scenario';
import { InputError } from '../../../../support/errors';
import { splitLines } from '../../../../support/text';
import { tagsOf, type LineCase } from '../outcomes';
import { toTable } from './case-table';
import { misorderedHeader } from './column-order';
import { writeComment } from './comment';
import { EXAMPLE_LINE, looksLikeCase, parseLine } from './parse-line';

/** Empty, a comment, a rule of dashes or a code fence; a spreadsheet adds separators and quotes to each. */
export const holdsNothing = (line: string): boolean =>
  /^[\s,;:|"=-]*$|^[\s,;"]*(#|\/\/|```)/.test(line);

const MOST_TITLE_LINES = 50;

export function* readScenarioFile(text: string, file: string): Generator<Scenario> {
  let isAboveFirstCase = true;
  let titlesLeft = MOST_TITLE_LINES;
  for (const [index, line] of splitLines(text).entries()) {
    if (holdsNothing(line)) continue;
    if (isAboveFirstCase && titlesLeft-- > 0 && !looksLikeCase(line)) {
      const problem = misorderedHeader(line);
      if (problem === undefined) continue;
      yield unreadable(file, index + 1, problem);
      return;
    }
    isAboveFirstCase = false;
    yield readLine(line, file, index + 1);
  }
  if (isAboveFirstCase) {
    yield unreadable(file, 1, `The file holds no cases. Write one like this: ${EXAMPLE_LINE}`);
  }
}

function readLine(text: string, file: string, line: number): Scenario {
  try {
    const found = parseLine(text);
    return {
      file,
      line,
      name: found.comment,
      tags: tagsOf(found.outcome),
      steps: [caseStep(found)],
      isLine: true,
    };
  } catch (error) {
    if (error instanceof InputError) return unreadable(file, line, error.message);
    throw error;
  }
}

export function caseStep(played: LineCase): Step {
  return { keyword: 'Then', text: 'these Mancala cases hold:', table: toTable(played) };
}

export function writeLine({ moves, outcome, bins, comment }: LineCase): string {
  return [moves.join(','), outcome, bins.join(','), writeComment(comment)].join(' : ').trim();
}
