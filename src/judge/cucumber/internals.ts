// What kataref needs of Cucumber's internals, which is why its minor version is pinned.
import path from 'node:path';
import { supportCodeLibraryBuilder } from '@cucumber/cucumber';
import type { ISupportCodeLibrary } from '@cucumber/cucumber/api';
import { IdGenerator, PickleStepType, type Pickle } from '@cucumber/messages';
import type { Keyword } from '../../model/scenario';
import { keywordsOfStarred } from '../../scenarios/starred';
import { groupBy, once } from '../../support/collections';

interface Argument {
  readonly group: { readonly start: number; readonly end: number };
  readonly parameterType: { readonly name?: string };
  getValue(world: null): unknown;
}

export interface CucumberStep {
  readonly keyword: Keyword;
  readonly pattern: string | RegExp;
  readonly uri: string;
  readonly options: {
    wrapperOptions?: {
      referenceOnly?: boolean;
      isForInstructor?: boolean;
      shownAs?: string;
      takesEitherAttachment?: boolean;
      isTaken?: (text: string) => boolean;
    };
  };
  readonly code: (...args: unknown[]) => unknown;
  readonly expression: {
    readonly treeRegexp: { regexp: RegExp };
    match(text: string): Argument[] | null;
  };
}

/** The parts of Cucumber's support library that its public type leaves out. */
export interface Library extends ISupportCodeLibrary {
  readonly World: unknown;
  readonly stepDefinitions: readonly CucumberStep[];
}

type Assemble = (
  ...args: [string, unknown, unknown, { pickle: Pickle }[], Library]
) => Promise<unknown[]>;

/** A definition belongs to the kata that its file is named for. */
export function ownerOf({ uri }: CucumberStep): string | undefined {
  return /^(.+)\.steps\.[jt]s$/.exec(path.basename(uri))?.[1];
}

/** Whichever the tags name, or else the one that knows the most steps, or the first of those by name. */
export function likeliestKata<K>(
  katas: ReadonlyMap<string, K>,
  { tags, steps }: { tags: readonly string[]; steps: readonly { text: string }[] },
  knows: (kata: K, text: string) => boolean,
): K | undefined {
  const tagged = [...katas].filter(([name]) => katas.size === 1 || tags.includes(`@${name}`));
  if (tagged.length === 1) return tagged[0]?.[1];
  const sorted = [...katas].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, kata]) => kata);
  const scores = sorted.map((kata) => steps.filter(({ text }) => knows(kata, text)).length);
  return sorted[scores.indexOf(Math.max(1, ...scores))];
}

export function matches({ expression, options }: CucumberStep, text: string): boolean {
  return expression.treeRegexp.regexp.test(text) && !options.wrapperOptions?.isTaken?.(text);
}

/** Defines steps at run time, apart from those that Cucumber has loaded from files. */
export function buildDefinitions(
  define: (cucumber: typeof supportCodeLibraryBuilder.methods) => void,
): readonly CucumberStep[] {
  supportCodeLibraryBuilder.reset(process.cwd(), IdGenerator.uuid());
  define(supportCodeLibraryBuilder.methods);
  const { stepDefinitions } = supportCodeLibraryBuilder.finalize() as unknown as Library;
  // Cucumber would call a step ambiguous where one wording gives way to another.
  for (const definition of stepDefinitions)
    Object.assign(definition, { matchesStepName: (text: string) => matches(definition, text) });
  return stepDefinitions;
}

/** Makes steps ignore letter case, and gives each scenario the wordings of its own kata alone. */
export const adaptCucumber = once(() => {
  const finalize = supportCodeLibraryBuilder.finalize.bind(supportCodeLibraryBuilder);
  supportCodeLibraryBuilder.finalize = (...args) => {
    const library = finalize(...args);
    for (const { expression } of (library as unknown as Library).stepDefinitions)
      expression.treeRegexp.regexp = new RegExp(expression.treeRegexp.regexp, 'i');
    return library;
  };

  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import could not be changed
  const assembly = require('@cucumber/cucumber/lib/assemble/assemble_test_cases') as {
    assembleTestCases: Assemble;
  };
  const { assembleTestCases } = assembly;
  assembly.assembleTestCases = async (runId, events, newId, pickles, library) => {
    const byOwner = groupBy(library.stepDefinitions, (definition) => ownerOf(definition) ?? '');
    const shared = byOwner.get('') ?? [];
    byOwner.delete('');
    const assembled = pickles.map((sourced) => {
      const stepDefinitions = [...definitionsFor(sourced.pickle, byOwner), ...shared];
      settleStarred(sourced.pickle, stepDefinitions);
      return assembleTestCases(runId, events, newId, [sourced], { ...library, stepDefinitions });
    });
    return (await Promise.all(assembled)).flat();
  };
});

function definitionsFor(
  { tags, steps }: Pickle,
  byOwner: ReadonlyMap<string, CucumberStep[]>,
): CucumberStep[] {
  const knows = (definitions: CucumberStep[], text: string) =>
    definitions.some((one) => matches(one, text));
  return likeliestKata(byOwner, { tags: tags.map(({ name }) => name), steps }, knows) ?? [];
}

function settleStarred({ steps }: Pickle, definitions: readonly CucumberStep[]): void {
  const keywords = keywordsOfStarred(
    steps.map(({ type, text }) => ({
      isThen: type === PickleStepType.OUTCOME,
      isStarred: type === PickleStepType.UNKNOWN,
      canCheck: () => definitions.some((one) => one.keyword === 'Then' && matches(one, text)),
    })),
  );
  const types = { When: PickleStepType.ACTION, Then: PickleStepType.OUTCOME };
  steps.forEach((step, at) => keywords[at] && (step.type = types[keywords[at]]));
}
