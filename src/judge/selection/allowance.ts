import { placeOf, type Scenario } from '../../model/scenario';
import { LIMITS } from '../../support/limits';
import { formatNumber } from '../../support/text';
import type { Validation } from '../validate';

// How much of one student's scenarios counts. It is the same in a class and for Gradescope.

const TOO_MANY_CALLS = `With this scenario, its author's scenarios are over the limit of ${formatNumber(LIMITS.callsOfStudent)} moves in all.`;

/** The scenarios up to the limit, and a note that says where they end if there are more. */
export function firstScenarios(all: Iterable<Scenario>): { scenarios: Scenario[]; note?: string } {
  const scenarios: Scenario[] = [];
  for (const scenario of all) {
    if (scenarios.length === LIMITS.scenariosOfStudent) {
      const note = `Over the limit of ${formatNumber(scenarios.length)} scenarios for one student: those from ${placeOf(scenario)} on were left out.`;
      return { scenarios, note };
    }
    scenarios.push(scenario);
  }
  return { scenarios };
}

/** Makes a function that takes the student's scenarios in turn, and finds those past the limit on moves invalid. */
export function limitOnCalls(): (validation: Validation) => Validation {
  let callsLeft = LIMITS.callsOfStudent;
  return (validation) => {
    const { recorded } = validation;
    const isOver = recorded && (callsLeft -= recorded.recording.conversation.calls) < 0;
    return isOver ? { verdict: 'invalid', message: TOO_MANY_CALLS } : validation;
  };
}
