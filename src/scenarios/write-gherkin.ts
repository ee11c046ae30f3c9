import type { Step, WrittenScenario } from '../model/scenario';
import { indent, oneLine } from '../support/text';

export function writeFeature(title: string, scenarios: readonly WrittenScenario[]): string {
  const blocks = scenarios.map((scenario) => indent(writeScenario(scenario)));
  return `${[`Feature: ${oneLine(title)}`, ...blocks].join('\n\n')}\n`;
}

export function writeScenario({ name, tags = [], steps }: WrittenScenario): string {
  return [
    ...(tags.length > 0 ? [tags.join(' ')] : []),
    `Scenario: ${oneLine(name)}`.trimEnd(),
    indent(writeSteps(steps)),
  ].join('\n');
}

export function writeSteps(steps: readonly Step[]): string {
  return steps.map((step, at) => writeStep(step, steps[at - 1])).join('\n');
}

function writeStep({ keyword, text, table, docString }: Step, previous?: Step): string {
  const line = `${keyword === previous?.keyword ? 'And' : keyword} ${oneLine(text)}`;
  if (table) return `${line}\n${indent(writeTable(table))}`;
  if (docString === undefined) return line;
  return `${line}\n${indent(`"""\n${docString.replaceAll('"""', '\\"\\"\\"')}\n"""`)}`;
}

/** A longer cell pads nothing, or one of them could make a tall table huge. */
const WIDEST_PADDING = 60;

function writeTable(table: string[][]): string {
  const rows = table.map((row) =>
    row.map((cell) => cell.replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n')),
  );
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  const pad = (cell: string, column: number): string =>
    cell.padEnd(Math.min(widths[column] ?? 0, WIDEST_PADDING));
  return rows.map((row) => `| ${row.map(pad).join(' | ')} |`).join('\n');
}
