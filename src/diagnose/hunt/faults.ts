import type { Play } from '../../judge/games/games';
import type { Divergence, Position } from '../../judge/games/trace';
import type { Classifying } from '../../katas/gameplay';
import type { Outcome } from '../../model/outcome';
import { countKeys, groupBy, itemAt } from '../../support/collections';
import { suspicion } from '../suspicion';

/** A play that went wrong. */
export interface Symptom extends Divergence {
  readonly play: Play;
  readonly position: Position;
  /** The place of an exception, or the verdict that ended the game. Empty for a wrong answer. */
  readonly stoppedBy: string;
}

/** Symptoms that seem to have one cause. */
export interface Fault {
  /** Shortest first. */
  readonly symptoms: readonly [Symptom, ...Symptom[]];
  /** What sets its moves apart from the right ones, if anything does. */
  readonly event?: string;
}

export function stopOf({ thrown, halt }: Partial<Outcome>): string {
  return thrown?.where || (halt ?? '');
}

/** Shortest first. */
export function symptomsOf(plays: readonly Play[]): Symptom[] {
  return plays
    .flatMap((play) => {
      if (!play.divergence) return [];
      const { at, actual } = play.divergence;
      const stoppedBy = stopOf(actual);
      return { ...play.divergence, play, stoppedBy, position: itemAt(play.game.positions(), at) };
    })
    .sort((a, b) => a.at - b.at);
}

/** Whether a symptom from anywhere else is of this fault's kind. */
export function isOf({ symptoms: [first], event }: Fault, symptom: Symptom): boolean {
  if (symptom.stoppedBy !== first.stoppedBy) return false;
  if (event !== undefined) return symptom.position.events.includes(event);
  return first.stoppedBy !== '' || symptom.observable === first.observable;
}

const positionsOf = (symptoms: readonly Symptom[]) =>
  new Set(symptoms.map(({ position }) => position));

function countEvents(positions: Iterable<Position>): Map<string, number> {
  return countKeys(positions, ({ events }) => events);
}

/** The right and the wrong moves of one program, by their events on the reference. */
export class Tally {
  private readonly wrong: Set<Position>;
  private readonly right = new Set<Position>();
  private readonly rightByEvent: Map<string, number>;

  constructor(
    plays: readonly Play[],
    symptoms: readonly Symptom[],
    private readonly gameplay: Classifying<never>,
  ) {
    this.wrong = positionsOf(symptoms);
    for (const { game, trace, divergence } of plays)
      for (const position of game.positions().slice(0, divergence?.at ?? trace.length))
        if (!this.wrong.has(position)) this.right.add(position);
    this.rightByEvent = countEvents(this.right);
  }

  /** Takes the most telling event, drops what it explains, and looks again. */
  faultsAmong(symptoms: readonly Symptom[]): Fault[] {
    const byStop = groupBy(symptoms, ({ stoppedBy }) => stoppedBy);
    const faults = [...byStop].flatMap(([stoppedBy, alike]) =>
      stoppedBy ? this.asOne(alike) : [],
    );
    let left: readonly Symptom[] = byStop.get('') ?? [];
    for (let event = this.tellingEvent(left); event; event = this.tellingEvent(left)) {
      const parts = groupBy(left, ({ position }) => position.events.includes(event));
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

  /** Of some of the symptoms: how many have this event, among how many such moves, and how many do not. */
  countsOf(event: string, symptoms: readonly Symptom[]) {
    const own = positionsOf(symptoms);
    const wrong = countEvents(own).get(event) ?? 0;
    const all = (countEvents(this.wrong).get(event) ?? 0) + (this.rightByEvent.get(event) ?? 0);
    return {
      wrong,
      all,
      elsewhere: own.size - wrong,
      isAllThatIsWrong: own.size === this.wrong.size,
    };
  }

  private tellingEvent(symptoms: readonly Symptom[]): string | undefined {
    const positions = positionsOf(symptoms);
    // In a kata of one's own, the last event of a move is the narrowest, and faults are kept apart by that.
    const eventsOf = ({ events }: Position) =>
      this.gameplay.isToldByScenarios ? events.slice(-1) : events;
    const [best] = [...countKeys(positions, eventsOf)]
      .map(([event, wrong]) => {
        const right = this.rightByEvent.get(event) ?? 0;
        return { event, wrong, right, merit: suspicion(wrong, positions.size, right) };
      })
      .sort((a, b) => b.merit - a.merit || a.event.length - b.event.length);
    const all = { allWrong: positions.size, allRight: this.right.size };
    return best && this.gameplay.standsOut({ ...best, ...all }) ? best.event : undefined;
  }
}
