import { NO_THEN, type Scenario, type Step } from '../scenarios/scenario';
import { keywordsOfStarred } from '../scenarios/starred';
import { groupBy } from '../support/collections';
import { messageOf } from '../support/errors';
import { LIMITS } from '../support/limits';
import { formatNumber, nearest, quote } from '../support/text';
import type { Wording } from './cucumber/wordings';
import type { Referee } from './referee';

export const REFERENCE_ONLY_TAG = '@reference-only';

const EXAMPLES_COMPARED = 12;
const SUGGESTIONS = 3;

export function wordingsFor(text: string, { wordings }: Referee): Wording[] {
  return text.length > LIMITS.stepCharacters ? [] : wordings.of(text);
}

/** The scenario, with a problem where it could not run or could not fail. Nothing is run to tell. */
export function lint(written: Scenario, referee: Referee, isForOthersCode: boolean): Scenario {
  if (written.problem !== undefined || written.isLine) return written;
  const canCheck = ({ text }: Step): boolean => wordingsFor(text, referee)[0]?.keyword === 'Then';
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
  const mayUseExtras = !isForOthersCode || written.tags.includes(REFERENCE_ONLY_TAG);
  for (const step of steps) {
    const problem = problemOf(step, referee, mayUseExtras);
    if (problem !== undefined)
      return { ...written, problem: `Line ${step.line ?? written.line}: ${problem}` };
  }
  return { ...written, steps, problem: nothingChecked(steps, canCheck) };
}

function problemOf(step: Step, referee: Referee, mayUseExtras: boolean): string | undefined {
  if (step.text.length > LIMITS.stepCharacters)
    return `The step is over the limit of ${formatNumber(LIMITS.stepCharacters)} characters.`;
  const [wording, rival] = wordingsFor(step.text, referee);
  if (!wording) return explainUndefined(step.text, [referee]);
  if (rival)
    return `${quote(step.text)} can be read as "${wording.pattern}" or as "${rival.pattern}". Use simpler names.`;
  if (wording.isReferenceOnly && !mayUseExtras)
    return `${quote(step.text)} needs more than the assignment asks for. Tag the scenario ${REFERENCE_ONLY_TAG}.`;
  try {
    return wrongAttachment(step, wording, referee);
  } catch (error) {
    return messageOf(error);
  }
}

function wrongAttachment(step: Step, wording: Wording, referee: Referee): string | undefined {
  if (wording.takesEitherAttachment)
    return attachmentOf(step)
      ? undefined
      : `${quote(step.text)} needs a data table below it, or text between two lines of """.`;
  const example = wording.takesAttachment(step.text)
    ? referee.examples().get(wording)?.[0]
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

/** With examples of the nearest wordings of these katas. */
export function explainUndefined(text: string, referees: readonly Referee[]): string {
  const examples = referees.flatMap((referee) =>
    [...referee.examples()].flatMap(([wording, steps]) =>
      (steps.length > 0
        ? steps.slice(0, EXAMPLES_COMPARED)
        : [{ keyword: wording.keyword, text: wording.pattern }]
      ).map((step) => ({ wording, step })),
    ),
  );
  const ranked = nearest(
    text,
    examples.map(({ step }) => step.text),
    0.7,
  ).flatMap((near) => examples.find(({ step }) => step.text === near) ?? []);
  const near = [...groupBy(ranked, ({ wording }) => wording).values()].slice(0, SUGGESTIONS);
  const kata = referees.length === 1 ? referees[0]?.kata : undefined;
  const owner = referees[0]?.wordings.ownerElsewhere(text);
  return [
    `Undefined step: ${quote(text)}${owner ? `, which is a wording of ${owner}` : ''}.`,
    ...(near.length > 0 ? ['Did you mean:'] : []),
    ...near.map(([{ step }]) => `  ${step.keyword} ${step.text}`),
    ...(kata?.steps ? [`${kata.steps.parameterType.key} Text of several words needs quotes.`] : []),
    `"kataref steps ${kata && !kata.steps ? kata.name : 'KATA'}" lists every wording.`,
  ].join('\n');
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
