import { invalid } from '../../model/verdict';
import { quote, suggest } from '../../support/text';

export type Side = 1 | 2;

/** The two names in a game, and which side a step means by a name. */
export class Sides {
  constructor(
    readonly names: readonly [string, string],
    private readonly roles: readonly [RegExp, RegExp],
  ) {
    if (names[0] === names[1]) {
      throw invalid(`Both sides are called ${quote(names[0])}. Give each a name of its own.`);
    }
  }

  nameOf(side: Side): string {
    return side === 1 ? this.names[0] : this.names[1];
  }

  /** A name that is neither side's is a slip of the keyboard, never a third player. */
  sideOf(written: string): Side {
    const index = [
      this.names.indexOf(written),
      this.names.findIndex((name) => name.toLowerCase() === written.toLowerCase()),
      this.roles.findIndex((role) => role.test(written)),
    ].find((found) => found >= 0);
    if (index === undefined) {
      throw invalid(`${quote(written)} is not in this game. ${suggest(written, this.names)}`);
    }
    return index === 0 ? 1 : 2;
  }
}

/** Points that lead from one score to another, in turns so that no game ends on the way. */
export function pointsBetween(from: readonly Side[], to: readonly [number, number]): Side[] {
  let [first, second] = tally(from);
  if (to[0] < first || to[1] < second) {
    throw invalid('The game is already past that score. Start a new game first.');
  }
  const points: Side[] = [];
  while (first < to[0] || second < to[1]) {
    const isFirstsPoint = second === to[1] || (first < to[0] && first <= second);
    points.push(isFirstsPoint ? 1 : 2);
    if (isFirstsPoint) first++;
    else second++;
  }
  return points;
}

export function tally(points: readonly Side[]): [number, number] {
  const first = points.filter((side) => side === 1).length;
  return [first, points.length - first];
}

/** Each unbroken run of points, as its side and its length. */
export function runsOf(points: readonly Side[]): [Side, number][] {
  const runs: [Side, number][] = [];
  for (const side of points) {
    const last = runs.at(-1);
    if (last?.[0] === side) last[1]++;
    else runs.push([side, 1]);
  }
  return runs;
}

/** The score after each point. */
export function scoresIn(points: readonly Side[]): [number, number][] {
  let first = 0;
  return points.map((side, at) => [(first += Number(side === 1)), at + 1 - first]);
}

/** Whether a side has so many points, and a lead of two. */
export function isWonAt(points: number, [first, second]: readonly [number, number]): boolean {
  return Math.max(first, second) >= points && Math.abs(first - second) >= 2;
}

/** Whether a point comes after the one that wins a game to so many points. */
export function playsOnAfter(toWin: number, points: readonly Side[]): boolean {
  return scoresIn(points.slice(0, -1)).some((score) => isWonAt(toWin, score));
}

/** The events, and each of them again as one side's own. */
export function alsoAsOwn(events: readonly string[], owner: string): string[] {
  return [...events, ...events.map((event) => `${event} (${owner} only)`)];
}
