import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mancala } from '../../src/katas/built-in/mancala';
import { parseLine } from '../../src/katas/built-in/mancala/lines/parse-line';
import { readScenarioFile, writeLine } from '../../src/katas/built-in/mancala/lines/scenario-file';
import { OUTCOMES } from '../../src/katas/built-in/mancala/outcomes';
import { findSources, loadScenarios } from '../../src/scenarios/load';
import { readFeature } from '../../src/scenarios/read-feature';
import { folderWith, inRepo, START } from '../support/kataref';

const FILES = inRepo('tests/fixtures/scenario-files');
const load = (file) => loadScenarios(findSources([file], FILES), mancala);
const content = (file) => load(file).map(({ name, steps, problem }) => ({ name, steps, problem }));
const BINS = START.split(',').map(Number);

describe('files as people save them', () => {
  it('reads the clean file', () => {
    expect(content('same/clean.txt')).toHaveLength(8);
    expect(content('same/clean.txt')[2]).toMatchObject({
      name: 'capture | "three" stones; <b>not</b> @tag #1',
      steps: [
        {
          table: [
            ['moves', 'outcome', 'bins'],
            ['3,0', 'NoError', '0,4,4,0,4,4,5,3,3,0,3,3,3,0'],
          ],
        },
      ],
    });
  });

  it.each(readdirSync(`${FILES}/same`))('%s reads as the clean file does', (file) => {
    expect(content(`same/${file}`)).toEqual(content('same/clean.txt'));
  });

  it.each([
    ['13-bins', '13 bins where 14 are needed'],
    ['15-bins', '15 bins where 14 are needed'],
    ['misspelt-outcome', 'Did you mean WrongPlayer?'],
    ['no-outcome', 'The outcome is missing'],
    ['letter-for-digit', '"O" is not a number'],
    ['wrapped-comment', 'Begin a comment line with #'],
  ])('%s is refused at line 2 alone', (file, cause) => {
    expect(load(`refused/${file}.txt`).map(({ line, problem }) => [line, problem])).toEqual([
      [1, undefined],
      [2, expect.stringContaining(cause)],
    ]);
  });

  it('refuses a file with no cases', () => {
    expect(load('refused/no-cases.txt')[0].problem).toContain('holds no cases');
  });

  it.each([`3 : NoEror : ${START}`, '3 : NoError', `3 : ${START}`, `3,O : NoError : ${START}`])(
    'does not skip "%s" as a title',
    (line) => {
      const [first] = readScenarioFile(`${line}\n: NoError : ${START}`, 'f');
      expect(first).toMatchObject({ line: 1, problem: expect.any(String) });
    },
  );
});

describe("a spreadsheet's file", () => {
  const BINS_CELL = `"${START}"`;
  const rowsOf = (...rows) =>
    load(folderWith({ 'scenarios.csv': rows.join('\r\n') })).map(({ line, name, problem }) => [
      line,
      problem ?? name,
    ]);

  it.each([',', ';'])('may have line breaks in a cell, with "%s" between cells', (separator) => {
    const row = (comment) => ['3', 'NoError', BINS_CELL, comment].join(separator);
    expect(rowsOf(row('"two\n""short""\r\nlines"'), row('6" wide'), row('last'))).toEqual([
      [1, 'two "short" lines'],
      [4, '6" wide'],
      [5, 'last'],
    ]);
  });

  it('with a column of numbers in front says so', () => {
    expect(rowsOf('id,moves,outcome,bins', `1,3,NoError,${BINS_CELL}`)).toEqual([
      [1, expect.stringContaining('would be read as a move')],
    ]);
  });

  it('loses no case to a quote that is never closed', () => {
    expect(rowsOf(`3,NoError,${START},"open`, `3,NoError,${START},next`)).toHaveLength(2);
  });

  it.each([
    ['error,final bins,moves', `NoError,${BINS_CELL},3`],
    [`${BINS_CELL},NoError,3`],
    [`NoError,"3,0",${BINS_CELL}`],
    [`a capture,"3,0",NoError,${BINS_CELL}`],
    [`"3,0",${BINS_CELL},NoError`],
  ])('with columns in another order says so: %s', (...rows) => {
    expect(rowsOf(...rows)).toEqual([[1, expect.stringContaining('in another order')]]);
  });
});

describe('one line', () => {
  it.each([
    [`3,0,NoError,${START},2 stones`, '2 stones'],
    [`3 0\tNoError\t${START.replaceAll(',', '\t')}\t2 stones`, '2 stones'],
    [`| 3,0 | NoError | ${START} | a row |`, 'a row'],
    [`3,0;NoError;${START};padded;;`, 'padded'],
    [`(3, 0), "NoError", (${START}), 7`, '7'],
    [`3,0 : NoError : ${START.replace(',0,', ',0 ')} : a slip`, 'a slip'],
  ])('%s', (line, comment) => {
    expect(parseLine(line)).toEqual({ moves: [3, 0], outcome: 'NoError', bins: BINS, comment });
  });

  it.each([
    [`1) 3,0 : NoError : ${START}`, 'two fields before the outcome'],
    [`1 : 3,0 : NoError : ${START}`, 'two fields before the outcome'],
    [`: NoError : ${START} : one3 : NoError : ${START}`, 'second case'],
    [`6 : StoreError : ${START}`, 'Did you mean AttemptToMoveFromStore?'],
    [`1.5 : NoError : ${START}`, '"1.5" is not a number'],
    [`3 : NoError : ${START.replace('0', 'O')}`, '"O" is not a number'],
    [`3,NoError,${START.slice(0, -2)},0 stones`, '13 bins'],
    [`99999999999 : NoError : ${START}`, 'too large'],
    [`${'0,'.repeat(1_000)}0 : NoError : ${START}`, 'limit of 1,000 moves'],
  ])('refuses line %#', (line, cause) => {
    expect(() => parseLine(line)).toThrow(cause);
  });
});

describe('properties', () => {
  it('print then parse returns the same case', () => {
    const comment = fc.oneof(
      fc.string(),
      fc.stringMatching(/^["|,;: \d]*$/),
      fc.string({ unit: 'grapheme' }),
    );
    const cases = fc.record({
      moves: fc.array(fc.integer({ min: -20, max: 120 })),
      outcome: fc.constantFrom(...OUTCOMES),
      bins: fc.array(fc.nat(99), { minLength: 14, maxLength: 14 }),
      comment: comment.map((text) => text.trim()),
    });
    const property = fc.property(cases, (written) => {
      expect(parseLine(writeLine(written))).toEqual(written);
    });
    fc.assert(property, { seed: 2, numRuns: 2_000 });
  });

  const textOf = (...pieces) =>
    fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 3 })), {
        size: 'medium',
      })
      .map((parts) => parts.join(''));
  const isCaseOrDiagnosis = (scenarios) =>
    scenarios.length > 0 && scenarios.every((s) => s.line > 0 && (s.problem || s.steps.length > 0));

  it('any text gives cases or a diagnosis', () => {
    const lines = textOf('\n', ' : ', ',', '3', 'NoError', START, '"', '#', '[');
    const holds = fc.property(lines, (text) =>
      Boolean(isCaseOrDiagnosis([...readScenarioFile(text, 'f')])),
    );
    fc.assert(holds, { seed: 3, numRuns: 1_000 });
  });

  it('any feature gives scenarios or a diagnosis', () => {
    const pieces = [
      '\nScenario: s',
      '\nScenario Outline: o',
      '\nThen <a>',
      '\nExamples:',
      '\n| a |',
      '\n"""',
      '\n@t',
    ];
    const holds = fc.property(textOf(...pieces), (text) =>
      Boolean(isCaseOrDiagnosis(readFeature(`Feature: f\n${text}`, 'f'))),
    );
    fc.assert(holds, { seed: 4, numRuns: 1_000 });
  });
});
