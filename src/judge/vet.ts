import type { Kata } from '../katas/kata';
import { NO_THEN, type Scenario, type Step } from '../scenarios/scenario';
import { messageOf } from '../support/errors';
import { LIMITS } from '../support/limits';
import { formatNumber, quote } from '../support/text';
import type { Glue, Wording } from './glue';
import { examplesOf, nearestSteps } from './vocabulary';

export const REFERENCE_ONLY = '@reference-only';

/** Holds scenarios against the step definitions, before anything is run. */
export class Vet {
  constructor(
    private readonly glue: Glue,
    /** The katas that the scenarios may be for. */
    private readonly katas: readonly Kata[],
    private readonly isForOthersCode: boolean,
  ) {}

  /** The kata whose words the scenario uses first. */
  kataOf(scenario: Scenario): Kata | undefined {
    if (this.katas.length === 1) return this.katas[0];
    const [first] = scenario.steps.flatMap((step) => this.wordingsOf(step));
    return this.katas.find((kata) => kata.name === first?.kata);
  }

  /** The scenario, with a problem where it could not run or could not fail. */
  vetted(written: Scenario): Scenario {
    if (written.problem !== undefined || written.bulk) return written;
    const scenario = { ...written, steps: this.withKeywords(written.steps) };
    const problem = this.firstBadStep(scenario) ?? this.nothingChecked(scenario);
    return problem === undefined ? scenario : { ...scenario, problem };
  }

  isStep(text: string): boolean {
    return this.wordingsOf({ text }).some((wording) =>
      this.katas.some(({ name }) => name === wording.kata),
    );
  }

  /** With no Then to go by, a `*` step checks if its wording can, unless it sets the scene for a move. */
  private withKeywords(steps: readonly Step[]): readonly Step[] {
    if (steps.some(({ keyword }) => keyword === 'Then')) return steps;
    const canCheck = (step: Step): boolean => this.wordingsOf(step)[0]?.keyword === 'Then';
    const firstAction = steps.findIndex((step) => !canCheck(step));
    return steps.map((step, at) => {
      if (!step.isStarred || at < firstAction) return step;
      return { ...step, keyword: canCheck(step) ? 'Then' : 'When' };
    });
  }

  private wordingsOf({ text }: Pick<Step, 'text'>): Wording[] {
    return text.length > LIMITS.stepCharacters ? [] : this.glue.wordingsFor(text);
  }

  private firstBadStep(scenario: Scenario): string | undefined {
    const kata = this.kataOf(scenario);
    for (const step of scenario.steps) {
      const problem = this.problemOf(step, kata, scenario);
      if (problem !== undefined) return `Line ${step.line ?? scenario.line}: ${problem}`;
    }
    return undefined;
  }

  private problemOf(step: Step, kata: Kata | undefined, { tags }: Scenario): string | undefined {
    if (step.text.length > LIMITS.stepCharacters) {
      return `The step is over the limit of ${formatNumber(LIMITS.stepCharacters)} characters.`;
    }
    const [wording, rival] = this.wordingsOf(step);
    if (!wording || !kata || (wording.kata !== kata.name && !rival)) {
      return this.explainUndefined(step, kata, wording);
    }
    if (rival) {
      return `${quote(step.text)} can be read as "${wording.pattern}" or as "${rival.pattern}". ${wording.kata === rival.kata ? 'Use simpler names.' : `They belong to ${wording.kata} and ${rival.kata}, whose wordings must differ.`}`;
    }
    if (this.isForOthersCode && wording.isReferenceOnly && !tags.includes(REFERENCE_ONLY)) {
      return `${quote(step.text)} needs more than the assignment asks for. Tag the scenario ${REFERENCE_ONLY}.`;
    }
    try {
      return this.wrongAttachment(step, wording, kata);
    } catch (error) {
      return messageOf(error);
    }
  }

  private wrongAttachment(step: Step, wording: Wording, kata: Kata): string | undefined {
    const takesOne = wording.parameterCount > wording.valuesIn(step.text).length;
    const example = takesOne ? examplesOf(kata, this.glue).get(wording)?.[0] : undefined;
    const needed = example && attachmentOf(example);
    if (needed === attachmentOf(step)) return undefined;
    return needed
      ? `${quote(step.text)} needs ${needed} below it.`
      : `${quote(step.text)} takes no table and no text below it, so that would go unchecked. Delete it.`;
  }

  private explainUndefined(step: Step, kata: Kata | undefined, foreign?: Wording): string {
    const near = nearestSteps(step.text, kata ? [kata] : this.katas, this.glue);
    return [
      `Undefined step: ${quote(step.text)}${foreign ? `, which is a wording of ${foreign.kata}` : ''}.`,
      ...(near.length > 0 ? ['Did you mean:'] : []),
      ...near.map(({ keyword, text }) => `  ${keyword} ${text}`),
      `"kataref steps ${kata?.name ?? 'KATA'}" lists every wording.`,
    ].join('\n');
  }

  private nothingChecked({ steps }: Scenario): string | undefined {
    const checks = (step: Step): boolean =>
      step.keyword === 'Then' && this.wordingsOf(step)[0]?.keyword === 'Then';
    const last = steps.at(-1);
    if (!steps.some(({ keyword }) => keyword === 'Then')) return NO_THEN;
    if (!last || !steps.some(checks)) {
      return 'The scenario checks nothing: its Then steps only act. Add one that says what must hold.';
    }
    return checks(last)
      ? undefined
      : `Line ${last.line}: nothing checks what comes of ${quote(last.text)}. End the scenario with a Then that says what must hold.`;
  }
}

function attachmentOf({ table, docString }: Step): string | undefined {
  if (table) return 'a data table';
  return docString === undefined ? undefined : 'text between two lines of """';
}
