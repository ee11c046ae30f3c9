import type { Session } from '../../execution/session';
import { stepOf } from '../../katas/gameplay';
import type { Kata } from '../../katas/kata';
import { AN_EXCEPTION, type Observation, type Outcome } from '../../model/outcome';
import { VerdictError, WrongAnswer } from '../../model/verdict';
import type { Json } from '../../support/json';
import { Recording, type Action, type Recorded, type Replay } from '../batch/recording';
import type { Wordings } from '../cucumber/wordings';
import { KataWorld } from '../cucumber/world';
import type { Trace } from './trace';

export interface PlayedGame {
  readonly trace: Trace;
  /** Why the trace ends early, if it is for want of something. */
  readonly whyNotRun?: string;
}

export interface RecordedGame {
  readonly recording: Recorded<PlayedGame>;
  /** For the opening and each move, how many actions are done by its end. */
  readonly ends: readonly number[];
}

/** A step of a move, or the reading of the observable with that name. */
interface Part {
  readonly action: Action<KataWorld>;
  readonly name?: string;
  readonly isOptional?: boolean;
}

/** A game as a scenario: the opening and each move are steps, and all is observed after each. */
export function recordGame(moves: readonly Json[], kata: Kata, wordings: Wordings): RecordedGame {
  const { gameplay } = kata;
  const readings = Object.entries(gameplay.observables).map(([name, observable]): Part => ({
    name,
    isOptional: observable.isOptional,
    action: (world) => observable.read(world.driver(kata)),
  }));
  const opening = gameplay.opening === undefined ? [] : [stepOf(gameplay.opening, 'Given')];
  const turns = [
    opening,
    ...moves.map((move) => gameplay.play([move]).map((phrase) => stepOf(phrase, 'When'))),
  ].map((steps) => [
    ...steps.map((step): Part => ({ action: wordings.bind(step), isOptional: step.isOptional })),
    ...readings,
  ]);
  const newWorld = (session: Session) =>
    new KataWorld({ setting: { session: () => session, isGame: true } });
  const actions = turns.flat().map(({ action }) => action);
  let done = 0;
  return {
    recording: new Recording(newWorld, actions, (replay) => traceOf(turns, replay), Infinity),
    ends: turns.map((parts) => (done += parts.length)),
  };
}

async function traceOf(turns: readonly Part[][], replay: Replay): Promise<PlayedGame> {
  const trace: Trace = [];
  let first = 0;
  for (const parts of turns) {
    try {
      trace.push(await observe(parts, (at) => replay(first + at), trace.length === 0));
    } catch (error) {
      if (!(error instanceof VerdictError)) throw error;
      if (error.verdict === 'not-run') return { trace, whyNotRun: error.message };
      const thrown = error instanceof WrongAnswer ? error.outcome.thrown : undefined;
      trace.push({ observed: {}, halt: error.verdict, note: error.message, thrown });
      // A move that is outside the assignment will be left out, and the rest may be inside.
      if (error.verdict !== 'invalid') break;
    }
    first += parts.length;
  }
  return { trace };
}

async function observe(
  parts: readonly Part[],
  replay: Replay,
  isOpening: boolean,
): Promise<Outcome> {
  const observed: Observation = {};
  let trouble: Partial<Outcome> | undefined;
  for (const [at, { name, isOptional }] of parts.entries()) {
    try {
      if (name !== undefined && name in observed) continue;
      const value = (await replay(at)) as Json | undefined;
      if (name !== undefined && value !== undefined) observed[name] = value;
    } catch (error) {
      if (isOptional && error instanceof VerdictError && error.verdict === 'not-run') continue;
      if (!(error instanceof WrongAnswer)) throw error;
      // The first exception is the one to mend.
      if (!trouble?.thrown && trouble?.note === undefined) trouble = error.outcome;
      Object.assign(observed, error.outcome.observed);
      if (name !== undefined) observed[name] ??= AN_EXCEPTION;
      if (Object.keys(observed).length > 0) continue;
      // A step that fails, and does not say what it showed, shows in the most telling observable.
      const telling = parts.find((part) => part.name)?.name;
      if (isOpening || telling === undefined) throw error;
      return { ...trouble, observed: { [telling]: AN_EXCEPTION } };
    }
  }
  return { ...trouble, observed };
}
