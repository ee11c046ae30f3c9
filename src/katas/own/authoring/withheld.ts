import type { Scenario } from '../../../model/scenario';
import { looseName } from '../../../support/text';
import type { OwnKata } from '..';
import { namesOfCode, type Definition } from '../definition';
import { withBracketsOnPublic } from '../definition/public-members';
import type { KataData } from '../definition/schema';
import type { OwnStep } from '../definition/steps';
import { possibleAfter } from '../hunt/generator';

/** The wordings that need the author's checks, and those that cannot be used without one of these. */
export function withheldSteps({ steps }: Definition): OwnStep[] {
  let kept = steps.filter(({ checks }) => checks.length === 0);
  for (let before = Infinity; kept.length < before;) {
    before = kept.length;
    kept = possibleAfter(kept, kept);
  }
  return steps.filter((step) => !kept.includes(step));
}

export function needsChecks({ steps }: Scenario, withheld: readonly OwnStep[]): boolean {
  return steps.some(({ text }) => withheld.some(({ wording }) => wording.valuesIn(text)));
}

/** The kata.yaml without its mistakes, and without all that needs the checks. */
export function dataForStudents({ definition, ranges }: OwnKata): KataData {
  const data = withBracketsOnPublic(definition);
  const withheld = withheldSteps(definition);
  const steps = definition.steps.filter((step) => !withheld.includes(step));
  const used = [
    ...namesOfCode({ ...definition, steps }).map(({ name }) => name),
    ...definition.refusals.names,
  ].map(looseName);
  const only = <T>(
    record: Record<string, T> | null | undefined,
    isKept: (key: string) => boolean,
  ) => record && Object.fromEntries(Object.entries(record).filter(([key]) => isKept(key)));
  const section = (name: 'given' | 'when' | 'then') =>
    only(data[name], (wording) =>
      steps.some(({ path: [own, text] }) => own === name && text === wording),
    );
  return {
    ...data,
    ...{ given: section('given'), when: section('when'), then: section('then') },
    names: only(data.names, (name) => used.includes(looseName(name))),
    hunt: only(
      data.hunt,
      (name) => steps.some(({ inputs }) => inputs.includes(name)) && !ranges.needsChecks(name),
    ),
    mistakes: undefined,
  };
}
