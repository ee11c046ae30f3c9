import { TICK_SECONDS, type Loss } from '../protocol';
import type { BusyPlace } from './channel';

/** Code that has hung is still given this many times its own slowest good step. */
const MARGIN = 10;
/** The least that a call is given, as a share of the deadline: at a known place, and anywhere. */
const LEAST_SHARE = { atKnownPlace: 0.005, anywhere: 0.1 };
const LEAST_SHARE_OF_REFERENCE = { atKnownPlace: 0.25, anywhere: 0.25 };
const UNPLACED_HANGS_BORNE = 2;

/**
 * Makes hangs cheap. Once a step has been lost at some place in the code, a later one that lingers
 * at that very place is stopped early. A step that is slow anywhere else, or is asleep, keeps its whole deadline.
 */
export class HangLimits {
  /** By place: how the step ended that was lost there. */
  private readonly losses = new Map<string, Loss>();
  /** By place: the most ticks that a call had taken when it was seen there and still returned. */
  private readonly slowestAt = new Map<string, number>();
  private slowestSeconds = 0;
  private repeats = 0;
  private unplacedHangs = 0;

  private readonly leastShare: typeof LEAST_SHARE;

  constructor(
    private readonly timeoutSeconds: number,
    isReference = false,
  ) {
    this.leastShare = isReference ? LEAST_SHARE_OF_REFERENCE : LEAST_SHARE;
  }

  noteAnswers(busyPlaces: readonly BusyPlace[], slowestSeconds: number): void {
    this.slowestSeconds = Math.max(this.slowestSeconds, slowestSeconds);
    for (const { place, ticks } of busyPlaces)
      this.slowestAt.set(place, Math.max(ticks, this.slowestAt.get(place) ?? 0));
  }

  /** A step was lost, after the code had been seen at these places. */
  noteLoss(loss: Loss, busyPlaces: readonly BusyPlace[]): void {
    const lastTicks = busyPlaces.at(-1)?.ticks ?? 0;
    // The way to a loop is no part of it, and a call that ended at once was not stuck at all.
    const isStuck = lastTicks > this.leastTicks();
    const late = isStuck ? busyPlaces.filter(({ ticks }) => ticks > lastTicks / 2) : [];
    for (const { place } of late) if (!this.losses.has(place)) this.losses.set(place, loss);
    if (!isStuck && loss.verdict === 'timed-out') this.unplacedHangs++;
  }

  /** The host has stopped a call at this place. */
  noteRepeat(place: string): Loss | undefined {
    this.repeats++;
    return this.losses.get(place);
  }

  /** For each place, the ticks after which a call that is there is stopped. */
  limits(): Record<string, number> {
    // It shrinks with each repeat, so the first few still leave time for a slow step to show itself.
    const shrinking = this.timeoutSeconds / TICK_SECONDS / (this.repeats + 2) ** 2;
    const limitAt = (place: string): number =>
      Math.ceil(Math.max(this.leastTicks(), shrinking, MARGIN * (this.slowestAt.get(place) ?? 0)));
    return Object.fromEntries([...this.losses.keys()].map((place) => [place, limitAt(place)]));
  }

  /** Where hangs cannot be placed, as in a --command, every step gets less time for running instead. */
  deadline(wholeSeconds: number): number {
    if (this.unplacedHangs < UNPLACED_HANGS_BORNE) return wholeSeconds;
    const cut = Math.max(wholeSeconds * this.leastShare.anywhere, MARGIN * this.slowestSeconds);
    return Math.min(wholeSeconds, cut);
  }

  private leastTicks(): number {
    return (Math.max(2, this.timeoutSeconds) * this.leastShare.atKnownPlace) / TICK_SECONDS;
  }
}
