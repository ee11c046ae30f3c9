import type { Host } from '../execution/host';
import type { Games } from '../judge/games/games';
import type { Referee } from '../judge/referee';
import type { Readable } from '../judge/subject/subject';
import type { Hunter } from './hunt/hunter';

/** Somebody's code, with all that can be used to look into it. */
export interface Inspection {
  readonly referee: Referee;
  /** The games that keep to the chosen tags. */
  readonly games: Games;
  readonly host: Host;
  /** Without one, there are only the scenarios to go by. */
  readonly hunter?: Hunter;
  /** Without it, no cause gets a line. */
  readonly readable?: Readable;
}
