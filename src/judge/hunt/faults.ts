import { thrownAt } from '../../hosts/session';
import { countKeys, groupBy, itemAt } from '../../support/collections';
import { plain } from '../../support/text';
import type { Play } from './games';
import { suspicion } from './suspicion';
import { HALT, NOTE, type Divergence, type Moment } from './trace';

/** An event that is wrong this often stands out, however much else is. */
const TELLING_SHARE = 0.25;
/** With fewer right moves beside it, an event sets nothing apart. */
const LEAST_RIGHT_ELSEWHERE = 3;

/** A play that went wrong. */
export interface Symptom extends Divergence {
  readonly play: Play;
  readonly moment: Moment;
  /** The place of an exception, or the verdict that ended the game. Empty for a wrong answer. */
  readonly manner: string;
}

/** Symptoms that seem to have one cause. */
export interface Fault {
  /** Shortest first. */
  readonly symptoms: readonly [Symptom, ...Symptom[]];
  /** What sets its moves apart from the right ones, if anything does. */
  readonly event?: string;
}

/** Shortest first. */
export function symptomsOf(plays: readonly Play[]): Symptom[] {
  return plays
    .flatMap((play) => {
      if (!play.divergence) return [];
      const { at, observable, actual } = play.divergence;
      const manner = observable === HALT ? plain(actual[HALT]) : (thrownAt(actual[NOTE]) ?? '');
      return { ...play.divergence, play, manner, moment: itemAt(play.game.moments(), at) };
    })
    .sort((a, b) => a.at - b.at);
}

/** Whether a symptom from anywhere else is of this fault's kind. */
export function isOf({ symptoms: [first], event }: Fault, symptom: Symptom): boolean {
  if (symptom.manner !== first.manner) return false;
  if (event !== undefined) return symptom.moment.events.includes(event);
  return first.manner !== '' || symptom.observable === first.observable;
}

const momentsOf = (symptoms: readonly Symptom[]) => new Set(symptoms.map(({ moment }) => moment));

function countEvents(moments: Iterable<Moment>): Map<string, number> {
  return countKeys(moments, ({ events }) => events);
}

/** The right and the wrong moves of one program, by their events on the reference. */
export class Tally {
  private readonly wrong: Set<Moment>;
  private readonly right = new Set<Moment>();
  private readonly rightByEvent: Map<string, number>;

  constructor(
    plays: readonly Play[],
    symptoms: readonly Symptom[],
    /** A step's wording is worth telling, however seldom it is wrong. */
    private readonly areEventsWordings: boolean,
  ) {
    this.wrong = momentsOf(symptoms);
    for (const { game, trace, divergence } of plays)
      for (const moment of game.moments().slice(0, divergence?.at ?? trace.length))
        if (!this.wrong.has(moment)) this.right.add(moment);
    this.rightByEvent = countEvents(this.right);
  }

  /** Takes the most telling event, drops what it explains, and looks again. */
  faultsAmong(symptoms: readonly Symptom[]): Fault[] {
    const byManner = groupBy(symptoms, ({ manner }) => manner);
    const faults = [...byManner].flatMap(([manner, alike]) => (manner ? this.asOne(alike) : []));
    let left: readonly Symptom[] = byManner.get('') ?? [];
    for (let event = this.tellingEvent(left); event; event = this.tellingEvent(left)) {
      const parts = groupBy(left, ({ moment }) => moment.events.includes(event));
      faults.push({ symptoms: parts.get(true) as Fault['symptoms'], event });
      left = parts.get(false) ?? [];
    }
    const rest = groupBy(left, ({ observable }) => observable);
    return [...faults, ...[...rest.values()].map((alike) => ({ symptoms: alike }))];
  }

  /** For symptoms that are known to have one cause. */
  asOne(symptoms: Fault['symptoms']): Fault {
    return { symptoms, event: this.tellingEvent(symptoms) };
  }

  countsOf(event: string): { wrong: number; all: number; elsewhere: number } {
    const wrong = countEvents(this.wrong).get(event) ?? 0;
    const all = wrong + (this.rightByEvent.get(event) ?? 0);
    return { wrong, all, elsewhere: this.wrong.size - wrong };
  }

  private tellingEvent(symptoms: readonly Symptom[]): string | undefined {
    const moments = momentsOf(symptoms);
    const [best] = [...countEvents(moments)]
      .map(([event, wrong]) => {
        const right = this.rightByEvent.get(event) ?? 0;
        return { event, wrong, right, merit: suspicion(wrong, moments.size, right) };
      })
      .sort((a, b) => b.merit - a.merit || a.event.length - b.event.length);
    if (this.areEventsWordings) return best?.event;
    if (!best || this.right.size - best.right < LEAST_RIGHT_ELSEWHERE) return undefined;
    const { event, wrong, right } = best;
    const holdsAllOfMany = wrong === moments.size && wrong > 2 && 2 * right < this.right.size;
    return holdsAllOfMany || wrong >= TELLING_SHARE * (wrong + right) ? event : undefined;
  }
}
