import { keyOf, NO_THEN, type Scenario, type Step } from '../../model/scenario';
import { keywordsOfStarred } from '../../scenarios/starred';
import { messageOf } from '../../support/errors';
import { LIMITS } from '../../support/limits';
import { formatNumber, quote } from '../../support/text';
import type { Wording } from '../cucumber/wordings';
import type { Vocabulary } from '../vocabulary';
import { explainUndefined } from './undefined-steps';

export const REFERENCE_ONLY_TAG = '@reference-only';

export function wordingsFor(text: string, { wordings }: Vocabulary): Wording[] {
  return text.length > LIMITS.stepCharacters ? [] : wordings.of(text);
}

const PLAYS_ON_TAG = '@plays-on';

/** What the scenarios are for. */
export interface Purpose {
  readonly isForOthersCode: boolean;
  /** They are judged themselves. */
  readonly isGraded?: boolean;
}

/** The scenario, with a problem where it could not run or could not fail. Nothing is run to tell. */
export function lint(written: Scenario, vocabulary: Vocabulary, purpose: Purpose): Scenario {
  const { isForOthersCode, isGraded = false } = purpose;
  if (written.problem !== undefined || written.isLine) return written;
  const canCheck = ({ text }: Step): boolean =>
    wordingsFor(text, vocabulary)[0]?.keyword === 'Then';
  const keywords = keywordsOfStarred(
    written.steps.map((step) => ({
      isThen: step.keyword === 'Then',
      isStarred: step.isStarred ?? false,
      canCheck: () => canCheck(step),
    })),
  );
  const steps = written.steps.map((step, at) => ({
    ...step,
    keyword: keywords[at] ?? step.keyword,
  }));
  const unknown = steps.filter(
    ({ text }) =>
      text.length <= LIMITS.stepCharacters && wordingsFor(text, vocabulary).length === 0,
  );
  if (unknown.length > 0) return { ...written, ...explainUndefined(unknown, [vocabulary]) };
  const mayUseExtras = !isForOthersCode || written.tags.includes(REFERENCE_ONLY_TAG);
  for (const step of steps) {
    const problem = problemOf(step, vocabulary, mayUseExtras);
    if (problem !== undefined)
      return { ...written, problem: `Line ${step.line ?? written.line}: ${problem}` };
  }
  const linted = { ...written, steps };
  const problem =
    nothingChecked(steps, canCheck) ??
    (isForOthersCode || isGraded ? playingOn(linted, vocabulary) : undefined);
  return { ...linted, problem };
}

/** The reference plays on after the end of a game, and right code may do anything else. */
function playingOn({ steps, tags }: Scenario, vocabulary: Vocabulary): string | undefined {
  const isMeant = tags.includes(PLAYS_ON_TAG) || tags.includes(REFERENCE_ONLY_TAG);
  return vocabulary.kata.canPlayOn && !isMeant && vocabulary.record(steps).hasPlayedOn
    ? `The scenario plays on after the game is won, and the assignment does not say what happens then. End it at the win. If your course does ask for this, tag it ${PLAYS_ON_TAG}.`
    : undefined;
}

function problemOf(step: Step, vocabulary: Vocabulary, mayUseExtras: boolean): string | undefined {
  if (step.text.length > LIMITS.stepCharacters)
    return `The step is over the limit of ${formatNumber(LIMITS.stepCharacters)} characters.`;
  const [wording, rival] = wordingsFor(step.text, vocabulary);
  if (!wording) return undefined;
  if (rival)
    return `${quote(step.text)} can be read as "${wording.pattern}" or as "${rival.pattern}". Use simpler names.`;
  if (wording.isReferenceOnly && !mayUseExtras)
    return `${quote(step.text)} needs more than the assignment asks for. Tag the scenario ${REFERENCE_ONLY_TAG}.`;
  try {
    return wrongAttachment(step, wording, vocabulary);
  } catch (error) {
    return messageOf(error);
  }
}

function wrongAttachment(step: Step, wording: Wording, vocabulary: Vocabulary): string | undefined {
  if (wording.takesEitherAttachment)
    return attachmentOf(step)
      ? undefined
      : `${quote(step.text)} needs a data table below it, or text between two lines of """.`;
  const example = wording.takesAttachment(step.text)
    ? vocabulary.examples().get(wording)?.[0]
    : undefined;
  const needed = example && attachmentOf(example);
  if (needed === attachmentOf(step)) return undefined;
  return needed
    ? `${quote(step.text)} needs ${needed} below it.`
    : `${quote(step.text)} takes no table and no text below it, so that would go unchecked. Delete it.`;
}

function attachmentOf({ table, docString }: Step): string | undefined {
  if (table) return 'a data table';
  return docString === undefined ? undefined : 'text between two lines of """';
}

function nothingChecked(
  steps: readonly Step[],
  canCheck: (step: Step) => boolean,
): string | undefined {
  const checks = (step: Step): boolean => step.keyword === 'Then' && canCheck(step);
  const last = steps.at(-1);
  if (!last || !steps.some(({ keyword }) => keyword === 'Then')) return NO_THEN;
  if (!steps.some(checks))
    return 'The scenario checks nothing: its Then steps only act. Add one that says what must hold.';
  return checks(last)
    ? undefined
    : `Line ${last.line}: nothing checks what comes of ${quote(last.text)}. End the scenario with a Then that says what must hold.`;
}

/** For a scenario that is not the instructor's. A rule about the source would tell its writer about the solution. */
export function withoutSourceRules(scenario: Scenario, vocabulary: Vocabulary): Scenario {
  const { steps, problem } = scenario;
  if (problem !== undefined || !vocabulary.kata.steps) return scenario;
  const step = steps.find(({ text }) => wordingsFor(text, vocabulary)[0]?.isForInstructor);
  if (!step || vocabulary.ownScenarios().some((own) => keyOf(own) === keyOf(scenario)))
    return scenario;
  return {
    ...scenario,
    problem: `Line ${step.line ?? scenario.line}: ${quote(step.text)} is a rule about the source, and only the instructor's scenarios may have one. Delete it. If you are the instructor, put the scenario in the kata's features, or give it with --scenarios.`,
  };
}
