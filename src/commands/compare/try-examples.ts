import pLimit from 'p-limit';
import type { Host } from '../../execution/host';
import { runUnmarked } from '../../judge/batch/alone';
import type { Referee } from '../../judge/referee';
import { validate } from '../../judge/validate';
import type { Scenario, Step } from '../../model/scenario';
import { isFault } from '../../model/verdict';
import { itemAt, using } from '../../support/collections';
import type { Catches } from './found';

/** Somebody's code, which has been examined once already. */
export interface Examined {
  readonly name: string;
  open(): Host;
}

/** Runs the examples of everybody's faults on everybody's code. `examples` has their steps, by how they are written. */
export async function tryExamples(
  examples: ReadonlyMap<string, readonly Step[]>,
  subjects: readonly Examined[],
  referee: Referee,
  jobs: number,
): Promise<Catches> {
  const scenarios = [...examples]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, steps]): Scenario => ({ file: '', line: 0, name, tags: [], steps }));
  const validations = await validate(scenarios, referee);
  const valid = scenarios.filter((one) => validations.get(one)?.verdict === 'passed');
  const recordings = valid.map(({ steps }) => referee.record(steps).recording);
  const judged = await pLimit(jobs).map(valid.length > 0 ? subjects : [], (subject) =>
    using(subject.open(), (host) => runUnmarked(recordings, host)),
  );
  return new Map(
    valid.map(({ name: steps }, at) => {
      const failing = subjects.filter((_, who) => isFault(itemAt(itemAt(judged, who), at).verdict));
      return [steps, new Set(failing.map(({ name }) => name))];
    }),
  );
}
