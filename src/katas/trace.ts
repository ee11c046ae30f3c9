import { LocalHost } from '../hosts/local-host';
import { isLoss, type Host, type Reply, type Request } from '../hosts/protocol';
import type { Sight } from '../scenarios/scenario';
import { itemAt, remember, splitLike } from '../support/collections';
import { VerdictError } from '../support/errors';
import { sameJson, type Json } from '../support/json';
import type { Kata, Rules } from './kata';
import type { Look, Model } from './model';

/** What was seen of a game: at its opening, then after each move, until the code could not go on. */
export type Trace = Sight[];

/** The fact that stands for a hang or a crash. */
export const FATE = 'fate';

/** The fact that is for people, and is never compared. */
export const NOTE = 'note';

/** Plays games move by move. Each move is a request of its own, so a hang shows where it was. */
export class Tracer {
  /** Why some game could not be played at all. */
  whyNotRun: string | undefined;

  constructor(
    private readonly model: Model,
    private readonly host: Host,
  ) {}

  async trace(games: readonly (readonly Json[])[]): Promise<Trace[]> {
    const plans = games.map((moves) => planOf(this.model, moves));
    const replies = await this.host.send(plans.flat());
    return splitLike(plans, replies).map((own, at) => this.read(itemAt(plans, at), own));
  }

  private read(plan: LookRequest[], replies: Reply[]): Trace {
    const trace: Trace = [];
    try {
      for (const [at, reply] of replies.entries()) {
        if (isLoss(reply)) throw new VerdictError(reply.verdict, reply.message);
        trace.push(plan[at]?.see(reply) ?? {});
      }
    } catch (error) {
      if (!(error instanceof VerdictError)) throw error;
      if (error.verdict === 'not-run') this.whyNotRun ??= error.message;
      else trace.push({ [FATE]: error.verdict, [NOTE]: error.message });
    }
    return trace;
  }
}

type LookRequest = Request & Look;

const OPENING = Symbol('opening');
const requests = new WeakMap<Model, Map<Json | typeof OPENING, LookRequest>>();

/** The same move is the same request every time, which a host then writes out only once. */
function planOf(model: Model, moves: readonly Json[]): LookRequest[] {
  const known = remember(requests, model, () => new Map<Json | typeof OPENING, LookRequest>());
  return [
    remember(known, OPENING, () => ({ ...model.opening, fresh: true })),
    ...moves.map((move) => remember(known, move, () => ({ ...model.play(move), fresh: false }))),
  ];
}

export function referenceTracer(kata: Kata, rules: Rules): Tracer {
  return new Tracer(kata.model, new LocalHost(kata.classes(rules, [])));
}

/** The facts in which a sight differs from the expected one. One that it lacks is not compared. */
export function differingFacts(expected: Sight, actual: Sight): string[] {
  return Object.keys(expected).filter(
    (fact) => fact !== NOTE && fact in actual && !sameJson(expected[fact], actual[fact]),
  );
}

/** Where a trace first leaves the expected one. */
export interface Divergence {
  /** How many moves had been played. */
  readonly at: number;
  readonly fact: string;
  readonly actual: Sight;
}

export function divergenceOf(expected: Trace, actual: Trace): Divergence | undefined {
  for (const [at, sight] of actual.entries()) {
    const wanted = expected[at] ?? sight;
    const [fact] = sight[FATE] === wanted[FATE] ? differingFacts(wanted, sight) : [FATE];
    if (fact !== undefined) return { at, fact, actual: sight };
  }
  return undefined;
}

/** Whether two programs go wrong at the same move in the same way. */
export function sameDivergence(
  one: Divergence | undefined,
  other: Divergence | undefined,
): boolean {
  if (!one || !other) return false;
  return (
    one.at === other.at &&
    one.fact === other.fact &&
    sameJson(one.actual[one.fact], other.actual[one.fact])
  );
}
