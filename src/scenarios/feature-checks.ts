import { dialects } from '@cucumber/gherkin';
import type * as gherkin from '@cucumber/messages';
import { remember } from '../support/collections';
import { InputError } from '../support/errors';
import { LIMITS, MEGABYTE } from '../support/limits';
import { formatNumber, quote, splitLines } from '../support/text';
import { LostSteps, type IsStep, type ProseLine } from './lost-steps';
import { isUnclosedRow, UNCLOSED_ROW, type Problem } from './parse-errors';
import { problemsOfTitles } from './titles';

/** A scenario or an outline as written, with the backgrounds that apply to it. */
export interface Section {
  readonly scenario: gherkin.Scenario;
  readonly backgrounds: gherkin.Background[];
}

interface Described {
  readonly description: string;
  readonly location: gherkin.Location;
}

type Prose = ProseLine[];

/** Finds what Gherkin accepts in silence, and what would then pass without checking anything. */
export class FeatureChecks {
  private readonly dialect;
  private readonly lostSteps: LostSteps;
  private readonly descriptions = new Map<Described, Prose>();

  constructor(
    private readonly feature: gherkin.Feature,
    private readonly lines: string[],
    private readonly isStep: IsStep,
  ) {
    const dialect = dialects[feature.language];
    if (!dialect) throw new InputError(`Gherkin has no language ${quote(feature.language)}.`);
    this.dialect = dialect;
    this.lostSteps = new LostSteps(dialect, isStep);
  }

  lostScenarios(): Problem[] {
    const rules = this.feature.children.flatMap((child) => child.rule ?? []);
    const stepsAlone = rules.filter(
      ({ children }) => children.length > 0 && !children.some((child) => child.scenario),
    );
    const problem =
      'The rule has a background and no scenario, so nothing of it would run. Add a scenario.';
    return [
      ...this.strayText(),
      ...stepsAlone.map(({ location }) => ({ line: location.line, problem })),
    ];
  }

  slipsInTitles(): Problem[] {
    return problemsOfTitles(this.feature, this.dialect, this.isStep);
  }

  /** Scenarios that were swallowed by the description of the feature or of a rule. */
  private strayText(): Problem[] {
    const rules = this.feature.children.flatMap((child) => child.rule ?? []);
    return [this.feature, ...rules].flatMap((block) => {
      const stray = this.lostSteps.aboveScenarios(this.description(block));
      if (!stray) return [];
      const [scenario, background] = [this.dialect.scenario.at(-1), this.dialect.background[0]];
      const problem = `Gherkin took ${quote(stray.text)} for description, so it would never run. In this file's language, a scenario begins with exactly "${scenario}:" and a background with "${background}:". Begin a comment with #.`;
      return [{ line: stray.line, problem }];
    });
  }

  problemOf({ scenario, backgrounds }: Section): string | undefined {
    for (const block of [...backgrounds, scenario, ...scenario.examples]) {
      const stray = this.lostSteps.amongSteps(this.description(block));
      if (stray) {
        return `Line ${stray.line}: Gherkin took ${quote(stray.text)} for description, so it would never run. Begin a step with ${this.stepKeywords}, with a capital and no colon; begin a comment with #.`;
      }
    }
    const steps = [...backgrounds, scenario].flatMap((block) => block.steps);
    const rows = [
      ...steps.flatMap((step) => step.dataTable?.rows ?? []),
      ...scenario.examples.flatMap((table) => table.tableHeader ?? []),
    ];
    const unclosed = rows.find((row) => this.unclosedRow(row.location.line));
    if (unclosed) return `Line ${unclosed.location.line}: ${UNCLOSED_ROW}`;
    const headers = scenario.examples.map(
      (table) => table.tableHeader?.cells.map((cell) => cell.value) ?? [],
    );
    if (headers.some((names) => new Set(names).size < names.length)) {
      return 'Two columns of the examples have the same name, so one would go unused. Rename it.';
    }
    const isOutline = this.dialect.scenarioOutline.includes(scenario.keyword);
    return isOutline && scenario.examples.length === 0 ? NO_ROWS : undefined;
  }

  rowlessExamples({ examples }: gherkin.Scenario): Problem[] {
    return examples
      .filter((table) => table.tableBody.length === 0)
      .map((table) => ({ line: table.location.line, problem: NO_ROWS }));
  }

  unclosedRow(line: number): string | undefined {
    return isUnclosedRow(this.lines[line - 1]) ? UNCLOSED_ROW : undefined;
  }

  private get stepKeywords(): string {
    const { given, when, then } = this.dialect;
    const [first, second, third] = [given, when, then].map((words) => words[1]?.trim());
    return `${first}, ${second} or ${third}`;
  }

  /** The lines of a description, which Gherkin keeps without their numbers. */
  description(block: Described): Prose {
    return remember(this.descriptions, block, () => {
      let line = block.location.line;
      return splitLines(block.description)
        .map((text) => text.trim())
        .filter((text) => text !== '')
        .map((text) => {
          do line++;
          while (/^\s*(#|$)/.test(this.lines[line - 1] ?? '.'));
          return { line, text };
        });
    });
  }
}

const NO_ROWS =
  'The outline has no rows, so it would never run. Give it "Examples:", a header row and a row of values.';

/** Outlines and backgrounds multiply, so their size is worked out before they are expanded. */
export function refuseOversized(sections: readonly Section[]): void {
  const STEP_OVERHEAD = 20;
  let bytes = 0;
  let scenarios = 0;
  for (const { scenario, backgrounds } of sections) {
    const steps = [...backgrounds, scenario].flatMap((block) => block.steps);
    if (steps.length > LIMITS.stepsInScenario) {
      throw new InputError(
        `The scenario at line ${scenario.location.line} is over the limit of ${formatNumber(LIMITS.stepsInScenario)} steps. Split it.`,
      );
    }
    const text = [scenario.name, ...steps.flatMap(textsOf)].join('|');
    const placeholders = text.split('<').length - 1;
    const rows = scenario.examples.flatMap((table) => table.tableBody);
    if ((scenarios += Math.max(1, rows.length)) > LIMITS.scenarios) {
      throw new InputError(
        `The file is over the limit of ${formatNumber(LIMITS.scenarios)} scenarios. Split it.`,
      );
    }
    const longestCell = (row: gherkin.TableRow): number =>
      row.cells.reduce((longest, cell) => Math.max(longest, cell.value.length), 0);
    bytes += Math.max(1, rows.length) * (text.length + steps.length * STEP_OVERHEAD);
    bytes += placeholders * rows.reduce((sum, row) => sum + longestCell(row), 0);
    if (bytes > LIMITS.expandedFeatureBytes) {
      throw new InputError(
        `With its outlines and backgrounds written out, the file is over the limit of ${LIMITS.expandedFeatureBytes / MEGABYTE} MB. Split it.`,
      );
    }
  }
}

function textsOf({ text, docString, dataTable }: gherkin.Step): string[] {
  const cells = dataTable?.rows.flatMap((row) => row.cells.map((cell) => cell.value)) ?? [];
  return [text, docString?.content ?? '', ...cells];
}
