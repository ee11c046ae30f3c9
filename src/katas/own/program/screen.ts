import { unseenBetween } from '../../../support/differences';
import { count, indent, printable } from '../../../support/text';
import { requiredOf, type MarkedText } from './matching/marked-text';
import { textOf, type PlayedRun, type Stretch } from './played-run';

const ROWS = { before: 10, after: 3 };
const COLUMNS = { ofExpected: 44, inAll: 100, beforeCaret: 60 };
const TYPED_AT_END = /‹.*›$/;
const PROMPT_END = /[:?>]\s*$/;

/** Where the output first differs from the expected text, as an offset in each. */
export interface Mismatch {
  readonly expected: MarkedText;
  readonly offsets: readonly [inExpected: number, inStretch: number];
}

/** Rows of text, and a place among them. */
interface Shown {
  readonly rows: string[];
  readonly row: number;
  readonly column: number;
}

const visible = (text: string): string => printable(text).replaceAll('\t', '⇥');

function shown(text: string, upToPlace: string): Shown {
  const above = visible(upToPlace).split('\n');
  const rows = visible(text).trimEnd().split('\n');
  while (rows.length < above.length) rows.push('');
  return { rows, row: above.length - 1, column: [...(above.at(-1) ?? '')].length };
}

/** The run as it looked, with each typed line between ‹ and ›. `offset` counts in the stretch. */
function screenOf(played: PlayedRun, { first, last }: Stretch, offset = Infinity): Shown {
  const { lines, args } = played.run;
  let text = args.length > 0 ? `‹${[played.run.program, ...args].join(' ')}›\n` : '';
  let [left, place] = [offset, Infinity];
  for (let at = 0; at <= last && at < played.transcript.parts.length; at++) {
    const part = textOf(played.piecesIn({ first: at, last: at }));
    if (at >= first && left < part.length) place = Math.min(place, text.length + left);
    left -= at >= first && left >= part.length ? part.length : 0;
    text += part;
    if (at < last && played.wantsMoreThan(at)) text += `‹${lines[at] ?? 'end of input'}›\n`;
  }
  return shown(text, text.slice(0, offset === Infinity ? text.trimEnd().length : place));
}

/** Shows the screen, and beside it what was expected, with a mark at the first difference. */
export function drawScreen(played: PlayedRun, stretch: Stretch, mismatch?: Mismatch): string {
  const title = played.transcript.isOfSolution ? 'the solution' : 'your program';
  const screen = screenOf(played, stretch, mismatch?.offsets[1]);
  const { lines } = played.run;
  const untimed = played.transcript.reading === 'unseen' && lines.length > 0;
  const typed = untimed
    ? `typed:\n${indent(around(shown(lines.join('\n'), ''), false).join('\n'))}\n`
    : '';
  if (!mismatch) {
    const isEmpty = screen.rows.join('') === '';
    return (
      typed +
      (isEmpty
        ? `${title} prints nothing`
        : `${title}:\n${indent(around(screen, false).join('\n'))}`)
    );
  }
  const { expected: text, offsets } = mismatch;
  const expected = shown(requiredOf(text), requiredOf(text, offsets[0]));
  const near = expected.rows.slice(
    Math.max(0, expected.row - ROWS.before),
    expected.row + ROWS.after + 1,
  );
  const fits =
    near.every(({ length }) => length <= COLUMNS.ofExpected) && screen.column < COLUMNS.beforeCaret;
  const drawing = fits
    ? sideBySide(expected, screen, title)
    : `expected:\n${indent(around(expected, true).join('\n'))}\n${title}:\n${indent(around(screen, true).join('\n'))}`;
  const unseen = unseenBetween(expected.rows[expected.row] ?? '', screen.rows[screen.row] ?? '');
  return typed + drawing + (unseen ? `\n${unseen}` : '');
}

/** The rows near the place, cut to fit. */
function around({ rows, row, column }: Shown, hasCaret: boolean): string[] {
  const cut = hasCaret ? Math.max(0, column - COLUMNS.beforeCaret) : 0;
  const [first, end] = [Math.max(0, row - ROWS.before), row + ROWS.after + 1];
  return [
    ...(first > 0 ? [`… ${count(first, 'line')} before`] : []),
    ...rows.slice(first, end).flatMap((text, at) => {
      const fitted = fit(text, first + at === row ? cut : 0);
      return hasCaret && first + at === row
        ? [fitted, caretAt(column - cut + Number(cut > 0))]
        : fitted;
    }),
    ...(rows.length > end ? [`… ${count(rows.length - end, 'more line')}`] : []),
  ];
}

const caretAt = (column: number): string => `${' '.repeat(column)}^`;

function fit(text: string, cut: number): string {
  const rest = text.slice(cut);
  return `${cut > 0 ? '…' : ''}${rest.slice(0, COLUMNS.inAll)}${rest.length > COLUMNS.inAll ? '…' : ''}`;
}

/** The two lines that differ share a row. Each expected line above goes beside the next row that is neither typed nor only a prompt. */
function sideBySide(expected: Shown, screen: Shown, title: string): string {
  const right = around(screen, true);
  const row = Math.min(screen.row, ROWS.before) + Number(screen.row > ROWS.before);
  const above = expected.rows.slice(0, expected.row);
  const isPrompt = (at: number): boolean =>
    PROMPT_END.test(right[at] ?? '') && !PROMPT_END.test(above.at(-1) ?? '');
  const left = right
    .slice(0, row)
    .reverse()
    .map((text, at) =>
      TYPED_AT_END.test(text) || isPrompt(row - 1 - at) || at >= ROWS.before
        ? ''
        : (above.pop() ?? ''),
    )
    .reverse();
  const [own = '', ...below] = around(
    { ...expected, rows: expected.rows.slice(expected.row), row: 0 },
    false,
  );
  left.push(expected.rows.join('') === '' ? '(nothing)' : own, '', ...below);
  const width = Math.max(...['expected', ...left].map(({ length }) => length)) + 4;
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, at) => [
    left[at],
    right[at],
  ]);
  return [['expected', title], ...rows]
    .map(([one = '', other = '']) => (one.padEnd(width) + other).trimEnd())
    .join('\n');
}
