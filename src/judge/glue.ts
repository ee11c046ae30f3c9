import path from 'node:path';
import { DataTable } from '@cucumber/cucumber';
import { loadSupport, type ISupportCodeLibrary } from '@cucumber/cucumber/api';
import type { Keyword, Step } from '../scenarios/scenario';
import { once, remember } from '../support/collections';
import { CODE_EXTENSION, CODE_ROOT } from '../support/package';
import type { Stage } from './stage';

export interface World {
  beginStep(keyword: Keyword): void;
}

/** The parts of Cucumber's support library that its public type leaves out. */
interface Library extends ISupportCodeLibrary {
  readonly World: new (options: { stage: Stage }) => World;
  readonly stepDefinitions: readonly CucumberDefinition[];
}

interface CucumberDefinition {
  readonly keyword: Keyword;
  readonly pattern: string | RegExp;
  readonly uri: string;
  readonly options: { wrapperOptions?: { referenceOnly?: boolean } };
  readonly code: (this: World, ...args: unknown[]) => unknown;
  readonly expression: {
    readonly treeRegexp: { regexp: RegExp };
    match(text: string): { getValue(world: null): unknown }[] | null;
  };
}

/** One step definition from steps/. */
export class Wording {
  readonly kata: string;
  readonly pattern: string;
  /** Wordings that are defined with `Then` are those that can check something. */
  readonly keyword: Keyword;
  readonly isReferenceOnly: boolean;

  constructor(private readonly definition: CucumberDefinition) {
    const { treeRegexp } = definition.expression;
    // Cucumber has no setting by which a step ignores letter case.
    treeRegexp.regexp = new RegExp(treeRegexp.regexp, 'i');
    this.kata = path.basename(definition.uri).replace(/\..*/, '');
    this.pattern = String(definition.pattern);
    this.keyword = definition.keyword;
    this.isReferenceOnly = definition.options.wrapperOptions?.referenceOnly ?? false;
  }

  matches(text: string): boolean {
    return this.definition.expression.match(text) !== null;
  }

  /** The values in a step's text. Throws where one is past a limit. */
  valuesIn(text: string): unknown[] {
    return this.definition.expression.match(text)?.map((value) => value.getValue(null)) ?? [];
  }

  get parameterCount(): number {
    return this.definition.code.length;
  }

  /** The call that Cucumber makes for this step. */
  bind({ keyword, text, table, docString }: Step): (world: World) => unknown {
    const attached = table ? [new DataTable(table)] : docString === undefined ? [] : [docString];
    const args = [...this.valuesIn(text), ...attached];
    return (world) => {
      world.beginStep(keyword);
      return this.definition.code.apply(world, args);
    };
  }
}

/** The step definitions, as Cucumber loaded them. */
export class Glue {
  readonly wordings: readonly Wording[];
  private readonly matches = new Map<string, Wording[]>();

  constructor(private readonly library: Library) {
    this.wordings = library.stepDefinitions
      .filter(({ uri }) => uri.endsWith(`.steps${CODE_EXTENSION}`))
      .map((definition) => new Wording(definition));
  }

  wordingsFor(text: string): Wording[] {
    return remember(this.matches, text, () => this.wordings.filter((w) => w.matches(text)));
  }

  newWorld(stage: Stage): World {
    return new this.library.World({ stage });
  }

  /** The support library, with Worlds that play on the stage. */
  supportOn(stage: Stage): ISupportCodeLibrary {
    const World = this.library.World.bind(null, { stage });
    return { ...this.library, World } as Library;
  }
}

/** Cucumber can load a set of steps only once in a process. */
export const loadGlue = once(async () => {
  const sources = {
    paths: [],
    defaultDialect: 'en',
    names: [],
    tagExpression: '',
    order: 'defined' as const,
  };
  const support = { requirePaths: [`steps/*${CODE_EXTENSION}`] };
  return new Glue((await loadSupport({ sources, support }, { cwd: CODE_ROOT })) as Library);
});
