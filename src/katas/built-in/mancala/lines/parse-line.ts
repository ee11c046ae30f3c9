import { InputError } from '../../../../support/errors';
import { LIMITS } from '../../../../support/limits';
import { formatNumber, nearest, quote } from '../../../../support/text';
import { wrongBinCount } from '../board-table';
import { BIN_COUNT } from '../domain/layout';
import {
  outcomeNamed,
  OUTCOMES,
  unknownOutcome,
  type LineCase,
  type OutcomeName,
} from '../outcomes';
import { COLUMN_ADVICE } from './column-order';
import { readComment } from './comment';
import { numberOf, separatorOf, shapeOf, tokenize, type Token } from './tokens';

export const EXAMPLE_LINE = '3 : NoError : 3,3,3,0,4,4,1,3,3,3,3,3,3,0 : a comment';

const MOST_TOKENS = 2 * LIMITS.moves + 100;
const MOST_WORDS_IN_OUTCOME = 7;

/**
 * A case is always numbers, one name, fourteen numbers, then free text, so one grammar reads it
 * whatever the separators. Throws an InputError with the cause where the line is not a case.
 */
export function parseLine(line: string): LineCase {
  const tokens = tokenize(line, MOST_TOKENS);
  try {
    return parseTokens(tokens, line);
  } catch (error) {
    throw isMisordered(tokens)
      ? new InputError(`The columns seem to be in another order. ${COLUMN_ADVICE}`)
      : error;
  }
}

/** Whether the line has an outcome and a cell of fourteen bins, but not in the places of a case. */
function isMisordered(tokens: Token[]): boolean {
  const outcome = tokens.findIndex((_, at) => outcomeAt(tokens, at));
  const isWholeCell = (at: number): boolean => {
    const between = shapeOf(tokens[at + 1]?.gap ?? '');
    const continues = (token?: Token): boolean =>
      token?.isNumber === true && shapeOf(token.gap) === between && !/["[(]/.test(token.gap);
    const cell = leading(tokens.slice(at, at + BIN_COUNT + 1), (token, offset) =>
      offset === 0 ? token.isNumber : continues(token),
    );
    return cell.length === BIN_COUNT && !(tokens[at - 1]?.isNumber && continues(tokens[at]));
  };
  const afterOutcome = outcome + (outcomeAt(tokens, outcome)?.words ?? 0);
  if (outcome < 0) return false;
  if (!isWholeCell(afterOutcome)) return tokens.some((_, at) => isWholeCell(at));
  return tokens.slice(0, outcome).some(({ text }) => /^\p{L}{3}/u.test(text));
}

function parseTokens(tokens: Token[], line: string): LineCase {
  const moves = leading(tokens, (token) => token.isNumber);
  if (moves.length > LIMITS.moves) {
    throw new InputError(`The line is over the limit of ${formatNumber(LIMITS.moves)} moves.`);
  }
  const name = outcomeAt(tokens, moves.length);
  if (!name) throw new InputError(whyNoOutcome(tokens, moves.length));

  const afterName = tokens.slice(moves.length + name.words);
  const bins = readBins(afterName);
  refuseExtraField(moves, bins);
  refuseSecondCase(afterName.slice(BIN_COUNT));
  const lastBin = bins.at(-1)?.end;
  return {
    moves: moves.map(checkedNumber),
    outcome: name.outcome,
    bins: bins.map(checkedNumber),
    comment: readComment(line.slice(lastBin), /^\s*\|/.test(line) && moves.length > 0),
  };
}

/** Whether a line above the first case was meant as one, and so is no title to be skipped. */
export function looksLikeCase(line: string): boolean {
  const tokens = tokenize(line, MOST_TOKENS);
  const numbers = tokens.filter((token) => token.isNumber).length;
  const namesOutcome = tokens.some(
    ({ text }, at) => outcomeAt(tokens, at) ?? nearest(text, OUTCOMES, 0.2)[0],
  );
  return numbers >= BIN_COUNT / 2 || (namesOutcome && numbers > 0) || /\d{10}/.test(line);
}

function leading(tokens: Token[], belongs: (token: Token, at: number) => boolean): Token[] {
  const end = tokens.findIndex((token, at) => !belongs(token, at));
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** The longest run of words from `start` that names an outcome. */
function outcomeAt(
  tokens: Token[],
  start: number,
): { outcome: OutcomeName; words: number } | undefined {
  const run = leading(tokens.slice(start, start + MOST_WORDS_IN_OUTCOME), (t) => !t.isNumber);
  for (let words = run.length; words > 0; words--) {
    const outcome = outcomeNamed(textOf(run.slice(0, words)));
    if (outcome) return { outcome, words };
  }
  return undefined;
}

function textOf(tokens: Token[]): string {
  return tokens.map((token) => token.text).join(' ');
}

function whyNoOutcome(tokens: Token[], moveCount: number): string {
  const rest = tokens.slice(moveCount);
  const words = leading(rest, (token) => !token.isNumber);
  const numbersAfter = rest.filter((token) => token.isNumber).length;
  if (numbersAfter >= BIN_COUNT / 2) {
    if (rest.some((_, at) => outcomeAt(rest, at))) return notANumber(rest[0]);
    return unknownOutcome(textOf(words));
  }
  if (moveCount >= BIN_COUNT / 2) {
    return `The outcome is missing between the moves and the bins. Use one of: ${OUTCOMES.join(', ')}.`;
  }
  return `This is not a case. Begin a comment line with #, or write a case like this: ${EXAMPLE_LINE}`;
}

function notANumber(token: Token | undefined): string {
  return `${quote(token?.text ?? '')} is not a number. Moves and bins are whole numbers, in digits.`;
}

/** The bins end where the separator changes, so a comment may begin with a number. */
function readBins(tokens: Token[]): Token[] {
  const betweenFields = separatorOf(tokens[0]?.gap ?? '');
  const betweenBins = shapeOf(tokens[1]?.gap ?? '');
  const continues = (token: Token, at: number): boolean =>
    at === 0 ||
    shapeOf(token.gap) === betweenBins ||
    (at < BIN_COUNT && separatorOf(token.gap) !== betweenFields);
  // Where each bin has a cell of its own, "2 stones" is a comment's cell and not a bin's.
  const opensComment = (at: number): boolean => {
    const next = tokens[at + 1];
    const isFlat = betweenFields !== ' ' && betweenBins.startsWith(betweenFields);
    return isFlat && next !== undefined && /^ +$/.test(next.gap) && /^\p{L}/u.test(next.text);
  };

  const bins = leading(tokens, (t, at) => t.isNumber && continues(t, at) && !opensComment(at));
  if (bins.length === BIN_COUNT) return bins;
  const stopper = tokens[bins.length];
  const isAmongBins = stopper && !stopper.isNumber && continues(stopper, bins.length);
  if (isAmongBins && bins.length < BIN_COUNT && (bins.length > 0 || tokens[1]?.isNumber)) {
    throw new InputError(notANumber(stopper));
  }
  throw new InputError(wrongBinCount(bins.length));
}

/** A numbered list or an id column would otherwise be read as a first move. */
function refuseExtraField(moves: Token[], bins: Token[]): void {
  const allowed = [',', ' ', separatorOf(bins[1]?.gap ?? '')];
  const betweenFields = separatorOf(bins[0]?.gap ?? '');
  const split = moves.slice(1).find(({ gap }) => {
    const separator = separatorOf(gap);
    return /[)[]/.test(gap) || (separator === betweenFields && !allowed.includes(separator));
  });
  if (split) {
    throw new InputError(
      'There are two fields before the outcome, where only the moves belong. Delete any line number, and put commas between the moves.',
    );
  }
}

/** Joining two files loses a line break, and the second case would then pass as a comment. */
function refuseSecondCase(comment: Token[]): void {
  const hasBinsAfter = (at: number): boolean =>
    comment.slice(at, at + BIN_COUNT).filter((token) => token.isNumber).length === BIN_COUNT;
  const hasCase =
    comment.length > BIN_COUNT &&
    comment.some((_, at) => {
      const name = outcomeAt(comment, at);
      return name !== undefined && hasBinsAfter(at + name.words);
    });
  if (hasCase)
    throw new InputError('There is a second case on this line. Give it a line of its own.');
}

function checkedNumber(token: Token): number {
  const value = numberOf(token);
  if (Math.abs(value) <= LIMITS.wholeNumber) return value;
  throw new InputError(`${quote(token.text)} is too large. Put commas between the numbers.`);
}
