import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contains } from '../../src/katas/own/program/matching/contains';
import { PlayedRun } from '../../src/katas/own/program/played-run';
import { splitArguments } from '../../src/katas/own/program/typing';
import { verdictOn } from '../../src/katas/own/program/verdict';

/** A run in which one line is typed wherever the screen has a |. */
function played(screen: string, typed = '1') {
  const parts = screen.split('|');
  const run = { program: 'p', args: [], lines: parts.slice(1).map(() => typed) };
  return new PlayedRun(run, {
    parts,
    errors: '',
    ending: { kind: 'exit', code: 0 },
    reading: 'byLine',
  });
}

function errorOf(
  expected: string,
  screen: string,
  { solution = undefined, ignore = [], tolerance = undefined, typed = '1' } = {},
) {
  const actual = played(screen, typed);
  const groups = [
    { lines: actual.run.lines.length, checks: [{ kind: 'prints' as const, text: expected }] },
  ];
  return verdictOn(actual, groups, solution && played(solution), { ignore, tolerance })?.error;
}

describe('what a program prints', () => {
  it.each([
    ['spaces at the ends of lines', 'a\nb', 'a  \nb\t\n'],
    ['line ends of Windows', 'a\nb', 'a\r\nb\r\n'],
    ['blank lines at either end', '\na\n\n', '\n\na'],
    ['an unfinished prompt', '5', 'Number |5\n'],
    ['a prompt on a line of its own', '5', 'Which number?\n|5\n'],
    ['a prompt with a digit', '5', 'Mark 1: |Mark 2: |5\n'],
    ['prompts with no punctuation', '5', 'Name |Age |5\n'],
    ['numbered prompts', '5', 'How many? |1: |2: |5\n'],
    ['a first prompt that comes late', '5', '|Noch eine |5\n'],
    ['a line break after a prompt', 'a\nb', 'a\nNumber: |\nb\n'],
    ['a prompt that is expected', 'Number: 5', 'Number: |5\n'],
    ['a row that is printed bit by bit', '2 4 6', '|2 |4 |6\n'],
  ])('matches with %s', (_, expected, screen) => {
    expect(errorOf(expected, screen)).toBeUndefined();
  });

  it.each([
    ['leading space', 'a\n b', 'a\nb\n'],
    ['leading space in the first line', ' a', 'a\n'],
    ['a blank line between two', 'a\nb', 'a\n\nb\n'],
    ['a greeting', '5', 'Hello\nNumber: |5\n'],
    ['a line more', '5', '|5\nBye\n'],
    ['too many numbers in a row', '2 6', '|2 |4 |6\n'],
    ['too many numbers in a row, after a prompt', '2 6', 'How many? |2 |4 |6\n'],
    ['too many links in a chain', '1 -> 3', '|1 -> |2 -> |3\n'],
  ])('differs by %s', (_, expected, screen) => {
    expect(errorOf(expected, screen)?.verdict).toBe('failed');
  });

  it("need not have the solution's prompts, but must have its row of answers", () => {
    const solution = 'How many? |2 |4 |6\n';
    expect(errorOf('How many? 2 4 6', 'Count: |2 |4 |6', { solution })).toBeUndefined();
    expect(errorOf('How many? 2 4 6', '|||2 4 6', { solution })).toBeUndefined();
    expect(errorOf('How many? 2 4 6', 'How many? |||6', { solution })?.verdict).toBe('failed');
  });

  it('has no prompt in words that it echoes bit by bit', () => {
    expect(errorOf('long words', '|long |an |words', { typed: 'long an words' })?.verdict).toBe(
      'failed',
    );
  });

  it("tells a solution's unusual prompts from its row of words", () => {
    expect(
      errorOf('Name: Your age Al 9', 'Name: |Age: |Al 9', { solution: 'Name: |Your age |Al 9' }),
    ).toBeUndefined();
    const solution = 'Enter n |odd |odd |even';
    expect(errorOf('Enter n odd odd even', '|||even', { solution })?.verdict).toBe('failed');
  });

  it('is told when only lines before a read are too many', () => {
    expect(errorOf('5', 'Hello\nEnter number 1\n|5')?.message).toContain(
      'there are extra lines before a read',
    );
    expect(errorOf('6', 'Hello\nEnter number 1\n|5')?.message).not.toContain('extra lines');
  });

  it('is never judged more strictly than by diff, wherever the two programs read', () => {
    const text = fc.array(fc.constantFrom('a', 'Go', '1', ' ', '\n', ':', '> ', '?'), {
      maxLength: 14,
    });
    const cutAt = (bits: string[], cuts: number[]) =>
      [...bits, '']
        .map(
          (bit, at) =>
            '|'.repeat(cuts.filter((cut) => cut % (bits.length + 1) === at).length) + bit,
        )
        .join('');
    const cuts = fc.array(fc.nat(), { minLength: 3, maxLength: 3 });
    const ignore = fc.subarray(['case', 'spacing', 'words']);
    fc.assert(
      fc.property(text, cuts, cuts, ignore, (bits, own, other, ignored) => {
        const options = { solution: cutAt(bits, other), ignore: ignored };
        expect(errorOf(bits.join(''), cutAt(bits, own), options)).toBeUndefined();
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it.each([
    ['case', 'the SUM is 5', 'Only upper and lower case are wrong.'],
    ['spacing', 'The sum\nis  5', 'Only the spaces or the line breaks are wrong.'],
    ['words', 'Total = 5.0', 'The numbers are right.'],
  ])('is forgiven its %s where the kata says so, and else is told of it', (what, screen, told) => {
    expect(errorOf('The sum is 5', screen, { ignore: [what] })).toBeUndefined();
    expect(errorOf('The sum is 5', screen)?.message).toContain(told);
    expect(errorOf('The sum is 6', screen, { ignore: [what] })?.verdict).toBe('failed');
  });

  it('keeps numbers apart, and words where there is no number, whatever is ignored', () => {
    expect(errorOf('1 2', '12', { ignore: ['spacing'] })?.verdict).toBe('failed');
    expect(errorOf('R6.50', 'Total: 6.5', { ignore: ['words'] })).toBeUndefined();
    expect(errorOf('R6.50', 'R999.50', { ignore: ['words'] })?.verdict).toBe('failed');
    expect(errorOf('5', '-5', { ignore: ['words'] })?.verdict).toBe('failed');
    expect(errorOf('No marks', 'Some marks', { ignore: ['words'] })?.verdict).toBe('failed');
    expect(errorOf('No marks', 'No  marks!', { ignore: ['words'] })).toBeUndefined();
    expect(errorOf('***', '**', { ignore: ['words'] })?.verdict).toBe('failed');
  });

  it('has its numbers compared within the tolerance, and those of a prompt left out', () => {
    const options = { ignore: ['words'], tolerance: { amount: 0.01, isShare: false } };
    expect(errorOf('Area 3.14', 'Enter 1 radius: |3.1416', options)).toBeUndefined();
    expect(errorOf('Area 3.14', 'Enter 1 radius: |3.2', options)?.verdict).toBe('failed');
  });

  it('is shown as the screen looked, with the first difference marked', () => {
    expect(
      errorOf('The average is 7.00', 'How many? |Marks: |The average is 0.00\n')?.message,
    ).toBe(
      [
        'expected               your program',
        '                       How many? ‹1›',
        '                       Marks: ‹1›',
        'The average is 7.00    The average is 0.00',
        '                                      ^',
      ].join('\n'),
    );
  });

  it('has each expected line beside its like, and not beside a prompt', () => {
    const rows = errorOf(
      'Paid 1\nPaid 2\nTotal 3',
      'Next:\n|Paid 1\nNext:\n|Paid 2\nTotal 4\n',
    )?.message.split('\n');
    expect(rows?.filter((row) => row.includes('Paid')).map((row) => row.split(/ {2,}/))).toEqual([
      ['Paid 1', 'Paid 1'],
      ['Paid 2', 'Paid 2'],
    ]);
  });

  it('is judged with thousands of prompts', () => {
    const screen = (last: string) => `${'Next: |'.repeat(20_000)}${last}`;
    const expected = `${'Next: '.repeat(20_000)}7`;
    expect(errorOf(expected, screen('7'), { solution: screen('7') })).toBeUndefined();
    expect(errorOf(expected, screen('8'), { solution: screen('7') })?.verdict).toBe('failed');
  });
});

it.each([
  ['6 is it', true],
  ['a 6 is.', true],
  ['3-6 is', true],
  ['16 is', false],
  ['-6 is', false],
  ['1.6 is', false],
  ['6 isle', false],
])('"6 is" in "%s": %s', (text, isThere) => {
  expect(contains(text, '6 is', { ignore: [] })).toBe(isThere);
});

it('splits arguments as a shell does, and leaves the rest as text', () => {
  expect(splitArguments(`a "b c" 'd "e"' f\\ g "" $HOME * >x;y #z`)).toEqual([
    'a',
    'b c',
    'd "e"',
    'f g',
    '',
    '$HOME',
    '*',
    '>x;y',
    '#z',
  ]);
});
