import type { Kata, Rules } from '../katas/kata';
import type { Probe } from '../katas/model';
import { referenceTracer } from '../katas/trace';
import type { Scenario } from '../scenarios/scenario';
import { groupBy, itemAt, remember } from '../support/collections';
import type { Json } from '../support/json';

const probes = new Map<string, Probe<Json>[]>();

/** The kata's probes, each game once. The search is made once for each set of rules. */
export function probesOf(kata: Kata, rules: Rules): Probe<Json>[] {
  return remember(probes, JSON.stringify([kata.name, rules]), () =>
    [...groupBy(kata.model.probes(rules), ({ moves }) => JSON.stringify(moves)).values()].map(
      ([first]) => first,
    ),
  );
}

/** The probes as scenarios, to stand in for those that were written for other house rules. */
export async function probeScenarios(kata: Kata, rules: Rules): Promise<Scenario[]> {
  const file = `generated/${kata.name}`;
  const traces = await referenceTracer(kata, rules).trace(
    probesOf(kata, rules).map(({ moves }) => moves),
  );
  return probesOf(kata, rules).map(({ name, moves }, at) => {
    const sights = itemAt(traces, at);
    const text = kata.model.line?.(moves, sights, name);
    const [asLine] = text === undefined ? [] : (kata.lines?.read(text, file) ?? []);
    return {
      tags: [],
      ...(asLine ?? kata.model.scenario(moves, sights)),
      file,
      line: at + 1,
      name,
    };
  });
}
