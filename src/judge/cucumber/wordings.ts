import { DataTable } from '@cucumber/cucumber';
import { loadSupport } from '@cucumber/cucumber/api';
import type { Kata } from '../../katas/kata';
import type { Keyword, Step } from '../../model/scenario';
import { itemAt, once, remember } from '../../support/collections';
import { CODE_EXTENSION, CODE_ROOT } from '../../support/package';
import { defineSteps } from './define-steps';
import { matches, ownerOf, type CucumberStep, type Library } from './internals';
import type { KataWorld } from './world';

/** A piece of a step: its own words, or a value of some parameter type. */
export interface Part {
  readonly text: string;
  readonly type?: string;
}

/** One step definition. */
export class Wording {
  readonly pattern: string;
  /** Wordings that are defined with `Then` are those that can check something. */
  readonly keyword: Keyword;
  readonly isReferenceOnly: boolean;
  readonly isForInstructor: boolean;
  /** A table or a doc string will do alike. */
  readonly takesEitherAttachment: boolean;
  private readonly values = new Map<string, unknown[]>();

  constructor(readonly definition: CucumberStep) {
    const { shownAs, referenceOnly, isForInstructor, takesEitherAttachment } =
      definition.options.wrapperOptions ?? {};
    this.pattern = shownAs ?? String(definition.pattern);
    this.keyword = definition.keyword;
    this.isReferenceOnly = referenceOnly ?? false;
    this.isForInstructor = isForInstructor ?? false;
    this.takesEitherAttachment = takesEitherAttachment ?? false;
  }

  /** The values in a step's text. Throws where one is past a limit. */
  valuesIn(text: string): unknown[] {
    const read = () => this.definition.expression.match(text)?.map((value) => value.getValue(null));
    return remember(this.values, text, () => read() ?? []);
  }

  /** An {is} counts among the words. */
  partsOf(text: string): Part[] {
    let done = 0;
    const found = this.definition.expression.match(text) ?? [];
    const parts = found.flatMap(({ group: { start, end }, parameterType: { name: type } }) => {
      if (type === 'is') return [];
      const before = text.slice(done, start);
      done = end;
      return [{ text: before }, { text: text.slice(start, end), type }];
    });
    return [...parts, { text: text.slice(done) }];
  }

  takesAttachment(text: string): boolean {
    return this.definition.code.length > this.valuesIn(text).length;
  }
}

/** One kata's step definitions, as Cucumber loaded them. */
export class Wordings {
  readonly all: readonly Wording[];
  private readonly matching = new Map<string, Wording[]>();

  constructor(
    private readonly loaded: Library,
    private readonly definitions: readonly CucumberStep[],
  ) {
    this.all = definitions.map((definition) => new Wording(definition));
  }

  /** What Cucumber runs with: these wordings, and every hook. */
  get library(): Library {
    return { ...this.loaded, stepDefinitions: this.definitions };
  }

  of(text: string): Wording[] {
    return remember(this.matching, text, () =>
      this.all.filter(({ definition }) => matches(definition, text)),
    );
  }

  /** The other kata whose wording this is, if it is one's. */
  ownerElsewhere(text: string): string | undefined {
    const foreign = this.loaded.stepDefinitions.find((definition) => matches(definition, text));
    return foreign && ownerOf(foreign);
  }

  /** The call that Cucumber makes for this step. */
  bind({ keyword, text, table, docString }: Step): (world: KataWorld) => unknown {
    const wording = itemAt(this.of(text), 0);
    const attached = table ? new DataTable(table) : docString;
    const args =
      attached === undefined ? wording.valuesIn(text) : [...wording.valuesIn(text), attached];
    return (world) => {
      world.beginStep(keyword);
      return wording.definition.code.apply(world, args);
    };
  }
}

/** Cucumber can load a set of files only once in a process. */
const loadSteps = once(async () => {
  const sources = {
    paths: [],
    defaultDialect: 'en',
    names: [],
    tagExpression: '',
    order: 'defined' as const,
  };
  const support = { requirePaths: [`steps/*${CODE_EXTENSION}`] };
  return (await loadSupport({ sources, support }, { cwd: CODE_ROOT })) as Library;
});

export async function wordingsOf(kata: Kata): Promise<Wordings> {
  const loaded = await loadSteps();
  const stepDefinitions = kata.steps && defineSteps(kata, kata.steps);
  if (stepDefinitions) return new Wordings({ ...loaded, stepDefinitions }, stepDefinitions);
  return new Wordings(
    loaded,
    loaded.stepDefinitions.filter((definition) => ownerOf(definition) === kata.name),
  );
}
