import type { Scenario } from '../scenarios/scenario';
import type { Diagnosis } from './hunt/finding';

/** One fault of the code, with the scenarios that it fails. */
export interface Cause<S = Scenario> extends Diagnosis {
  /** Shortest first. */
  readonly scenarios: S[];
  /** Where the first of them goes wrong, if that is before the step that notices. */
  readonly difference?: string;
}
