import type { Gameplay } from '../../katas/gameplay';
import type { Rules } from '../../katas/house-rules';
import { remember } from '../../support/collections';
import type { Json } from '../../support/json';
import type { Position } from './trace';

interface Branch extends Position {
  readonly next: Map<string, Branch>;
}

/** Games that begin alike share their first positions, so that no move is counted twice. */
export class Positions {
  private readonly opening: Branch = { events: ['new games'], next: new Map() };

  constructor(
    private readonly gameplay: Gameplay<never>,
    private readonly rules: Rules,
  ) {}

  of(moves: readonly Json[]): Position[] {
    const events = this.gameplay.events(moves, this.rules);
    let branch = this.opening;
    const after = moves.map((move, at) => {
      const grow = (): Branch => ({ events: events[at] ?? [], next: new Map() });
      return (branch = remember(branch.next, JSON.stringify(move), grow));
    });
    return [this.opening, ...after];
  }
}
