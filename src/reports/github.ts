import path from 'node:path';
import type { RunResult } from '../commands/run';
import { languageOf } from '../languages';
import type { Finding } from '../model/cause';
import type { Place } from '../model/pointer';
import { count, oneLine, printable, shorten } from '../support/text';
import { renderDiagnosis } from '../web/cause-text';
import { textOf, type Block } from './blocks';
import { describeJudged, describeSetAside, summarize } from './summary';

// GitHub shows ten errors a step, of 4,096 characters, and takes a summary of 1 MiB.
const ANNOTATIONS = 10;
const MESSAGE_LENGTH = 4_000;
const SUMMARY_PROBLEMS = 30;

/** An error to show beside a line. */
export interface Annotation {
  readonly title: string;
  readonly text: string;
  /** The first that the repository holds is used. */
  readonly places: readonly Place[];
}

/** A fault of the code is shown in the code, if its line is known. */
export function annotationOf(block: Block, code = ''): Annotation {
  const [{ name = '', verdict = 'failed' } = {}] = block.scenarios;
  const inScenario = block.scenarios
    .slice(0, 1)
    .map(({ file, line }) => ({ file, from: line, to: line }));
  const inCode =
    block.diagnosis?.where.slice(0, 1) ??
    (verdict === 'not-run' ? placesNamedIn(block.message, code) : []);
  return {
    title:
      block.diagnosis?.title ??
      (name === '' || verdict === 'not-run' ? verdict : `${verdict}: ${name}`),
    text: block.diagnosis ? `${block.heading}\n${textOf(block)}` : block.message,
    places: [...inCode, ...inScenario],
  };
}

/** Where a compiler's message may mean, in code that was given as a folder or as one of its files. */
function placesNamedIn(message: string, code: string): Place[] {
  const places = [...message.matchAll(/([^\s("]+\.\w+)(?::|, line )(\d+)/g)];
  const [, file, line] = places.find(([, named = '']) => languageOf(named)) ?? [];
  const folder = path.extname(code) === '' ? code : path.dirname(code);
  return file === undefined
    ? []
    : [{ file: path.join(folder, file), from: Number(line), to: Number(line) }];
}

export function annotationOfFinding(finding: Finding): Annotation {
  const text = `${finding.difference}\n\n${renderDiagnosis(finding)}`.trimEnd();
  return { title: finding.title, text, places: finding.where.slice(0, 1) };
}

/** `inRepository` gives a file's path from the repository's root, if it is there. */
export function renderAnnotations(
  annotations: readonly Annotation[],
  inRepository: (file: string) => string | undefined,
): string[] {
  return annotations.slice(0, ANNOTATIONS).map(({ title, text, places }) => {
    const [place = ''] = places.flatMap(({ file, from, to }) => {
      const found = inRepository(file);
      const end = to > from ? `endLine=${to},` : '';
      return found === undefined ? [] : `file=${escapeProperty(found)},line=${from},${end}`;
    });
    const message = escapeData(printable(text).slice(0, MESSAGE_LENGTH));
    return `::error ${place}title=${escapeProperty(shorten(title, 200))}::${message}`;
  });
}

function escapeData(text: string): string {
  return text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
}

function escapeProperty(text: string): string {
  return escapeData(oneLine(text)).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

export function renderStepSummary(
  {
    scenarios,
    setAside = {},
    judged,
    implementation,
    remarks: onFiles = [],
  }: Pick<RunResult, 'scenarios'> & Partial<RunResult>,
  problems: readonly Block[],
): string {
  const blocks = problems
    .slice(0, SUMMARY_PROBLEMS)
    .map((block) =>
      codeBlock(`✗ ${block.heading}\n\n${printable(shorten(textOf(block), MESSAGE_LENGTH))}`),
    );
  const unlisted = problems.length - blocks.length;
  const rest =
    unlisted > 0 ? [`"kataref run --all" shows ${count(unlisted, 'more problem')}.`] : [];
  const heading = `## ${problems.length === 0 ? '✓' : '✗'} kataref: ${summarize(scenarios)}`;
  const remarks = [
    ...describeSetAside(setAside),
    ...onFiles.map(oneLine),
    judged ? describeJudged(implementation) : 'This checked the scenarios, and judged no code.',
  ];
  return `${[heading, ...blocks, ...rest, codeBlock(remarks.join('\n'))].join('\n\n')}\n`;
}

/** Markdown reads nothing inside a fence that is longer than any run of backticks within. */
function codeBlock(text: string): string {
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}
