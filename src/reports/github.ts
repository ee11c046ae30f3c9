import { randomUUID } from 'node:crypto';
import type { ScenarioResult } from '../judge/result';
import { count, oneLine, printable, shorten } from '../support/text';
import { headingOf, problemsOf, summarize } from './summary';

// GitHub shows ten errors a step, of 4,096 characters, and takes a summary of 1 MiB.
const ANNOTATIONS = 10;
const MESSAGE_LENGTH = 4_000;
const SUMMARY_PROBLEMS = 30;

/** Keeps a `::command` in users' text from being obeyed. */
export function fenceCommands(text: string): string {
  const token = randomUUID();
  return `::stop-commands::${token}\n${text}\n::${token}::`;
}

export function renderAnnotations(scenarios: readonly ScenarioResult[]): string[] {
  return problemsOf(scenarios)
    .slice(0, ANNOTATIONS)
    .map(([{ file, line, name, verdict, message = '' }]) => {
      const title = escapeProperty(shorten(name === '' ? verdict : `${verdict}: ${name}`, 200));
      const text = escapeData(printable(message).slice(0, MESSAGE_LENGTH));
      return `::error file=${escapeProperty(file)},line=${line},title=${title}::${text}`;
    });
}

function escapeData(text: string): string {
  return text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
}

function escapeProperty(text: string): string {
  return escapeData(oneLine(text)).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

export function renderStepSummary(scenarios: readonly ScenarioResult[]): string {
  const problems = problemsOf(scenarios);
  const blocks = problems.slice(0, SUMMARY_PROBLEMS).map((group) => {
    const message = printable(shorten(group[0].message ?? '', MESSAGE_LENGTH));
    return codeBlock(`✗ ${headingOf(group)}\n\n${message}`);
  });
  const unlisted = problems.length - blocks.length;
  const rest = unlisted > 0 ? [`The log has ${count(unlisted, 'more problem')}.`] : [];
  const heading = `## ${problems.length === 0 ? '✓' : '✗'} kataref: ${summarize(scenarios)}`;
  return `${[heading, ...blocks, ...rest].join('\n\n')}\n`;
}

/** Markdown reads nothing inside a fence that is longer than any run of backticks within. */
function codeBlock(text: string): string {
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}
