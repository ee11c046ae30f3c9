import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import type * as gherkin from '@cucumber/messages';
import { IdGenerator, PickleStepType } from '@cucumber/messages';
import { NO_THEN, unreadable, type Keyword, type Scenario, type Step } from '../model/scenario';
import { groupBy } from '../support/collections';
import { splitLines } from '../support/text';
import { asTyped } from './as-typed';
import { FeatureChecks, refuseOversized, type Section } from './feature-checks';
import type { IsStep } from './lost-steps';
import { problemsOfTags, weightOf } from './marking-tags';
import { explainParseError } from './parse-errors';

/** Takes a tab after a step's keyword for the space that Gherkin wants. */
class TolerantMatcher extends GherkinClassicTokenMatcher {
  override match_StepLine(
    token: Parameters<GherkinClassicTokenMatcher['match_StepLine']>[0],
  ): boolean {
    const typed = token.line.trimmedLineText;
    const spaced = Object.assign(token.line, { trimmedLineText: typed.replaceAll('\t', ' ') });
    const isStep = super.match_StepLine(token);
    spaced.trimmedLineText = typed;
    return isStep;
  }
}

export function parseFeature(
  text: string,
  newId = IdGenerator.incrementing(),
): gherkin.GherkinDocument {
  // Text pasted from a page or a handout has no-break spaces, which Gherkin does not know.
  const plain = splitLines(text).join('\n').replaceAll('\u00a0', ' ');
  return new Parser(new AstBuilder(newId), new TolerantMatcher()).parse(plain);
}

/** The scenarios of a feature file, with outlines expanded and backgrounds written out. */
export function readFeature(text: string, file: string, isStep: IsStep = () => false): Scenario[] {
  const lines = splitLines(text);
  const newId = IdGenerator.incrementing();
  let document: gherkin.GherkinDocument;
  try {
    document = parseFeature(text, newId);
  } catch (error) {
    const { line, problem } = explainParseError(error, lines);
    return [unreadable(file, line, problem)];
  }

  const { feature } = document;
  const sections = feature ? sectionsOf(feature, []) : [];
  refuseOversized(sections);
  const checks = feature && new FeatureChecks(feature, lines, (typed) => isStep(asTyped(typed)));
  const compiled = compile(document, file, newId);
  const pickles = groupBy(compiled, (pickle) => pickle.astNodeIds[0]);
  const slips = checks ? [...problemsOfTags(feature, compiled), ...checks.slipsInTitles()] : [];
  const scenarios = [
    ...(checks?.lostScenarios() ?? []).map(({ line, problem }) => unreadable(file, line, problem)),
    ...slips.map(({ line, problem }) => ({ ...unreadable(file, line, problem), swaysMarks: true })),
    ...sections.flatMap((section) =>
      checks ? expand(section, pickles.get(section.scenario.id) ?? [], checks, file) : [],
    ),
  ];
  return scenarios.length > 0
    ? scenarios.sort((a, b) => a.line - b.line)
    : [unreadable(file, 1, 'The file holds no scenarios. Add one that begins "Scenario:".')];
}

type NamedSection = Section & { readonly rule: string };

function sectionsOf(
  part: gherkin.Feature | gherkin.Rule,
  inherited: gherkin.Background[],
): NamedSection[] {
  const children: readonly gherkin.FeatureChild[] = part.children;
  const backgrounds = [...inherited, ...children.flatMap((child) => child.background ?? [])];
  return children.flatMap(({ scenario, rule }) => {
    if (rule) return sectionsOf(rule, backgrounds);
    return scenario ? [{ scenario, backgrounds, rule: part.name }] : [];
  });
}

function expand(
  section: NamedSection,
  pickles: gherkin.Pickle[],
  checks: FeatureChecks,
  file: string,
): Scenario[] {
  const { scenario, backgrounds } = section;
  const written = [...backgrounds, scenario].flatMap((block) => block.steps);
  const description = [...backgrounds, scenario].flatMap((block) => checks.description(block));
  const shared = checks.problemOf(section);
  const rowless = checks
    .rowlessExamples(scenario)
    .map(({ line, problem }) => unreadable(file, line, problem, scenario.name));
  const expanded = pickles.map((pickle): Scenario => {
    const line = pickle.location?.line ?? scenario.location.line;
    const steps = stepsOf(pickle, written);
    return {
      file,
      line,
      name: pickle.name,
      tags: pickle.tags.map((tag) => tag.name),
      steps,
      rule: section.rule || undefined,
      weight: weightOf(pickle),
      description,
      problem: shared ?? checks.unclosedRow(line) ?? (steps.length === 0 ? NO_THEN : undefined),
    };
  });
  return [...rowless, ...expanded];
}

export const KEYWORDS: Partial<Record<PickleStepType, Keyword>> = {
  [PickleStepType.CONTEXT]: 'Given',
  [PickleStepType.ACTION]: 'When',
  [PickleStepType.OUTCOME]: 'Then',
};

function stepsOf(pickle: gherkin.Pickle, written: gherkin.Step[]): Step[] {
  let keyword: Keyword = 'Given';
  return pickle.steps.map(({ type, text, argument }, at) => {
    // A "*" step has no type, and goes on as the step above it began.
    keyword = (type && KEYWORDS[type]) ?? keyword;
    return {
      keyword,
      isStarred: written[at]?.keyword.trim() === '*' || undefined,
      text: asTyped(text),
      line: written[at]?.location.line,
      table: argument?.dataTable?.rows.map((row) => row.cells.map((cell) => cell.value)),
      docString: argument?.docString?.content,
    };
  });
}
