import { seededRandom } from '../../../support/random';
import { byVowels, fairCoin } from './domain/odds';
import { fractionOfHomeWins } from './domain/simulation';
import type { GameOptions, VolleyballGame } from './domain/volleyball-game';

export type Setup = {
  home: string;
  away: string;
  homeScore?: number;
  awayScore?: number;
  seed?: number;
  oddsByVowels?: boolean;
};

function optionsOf({ homeScore, awayScore, seed = 1, oddsByVowels }: Setup): GameOptions {
  return {
    homeScore,
    awayScore,
    odds: oddsByVowels ? byVowels : fairCoin,
    random: seededRandom(seed),
  };
}

/** The reference and its extras behind plain values, since a host cannot be handed a function. */
export function withExtras(Game: typeof VolleyballGame) {
  // Seeded, so that a verdict on the reference can be repeated.
  const random = seededRandom(1);
  return {
    VolleyballGame: class extends Game {
      constructor(home: string, away: string) {
        super(home, away, { random });
      }
    },
    PreparedGame: class extends Game {
      constructor(setup: Setup) {
        super(setup.home, setup.away, optionsOf(setup));
      }
    },
    Season: class {
      readonly homeFraction: number;

      constructor(setup: Setup, games: number) {
        const options = optionsOf(setup);
        this.homeFraction = fractionOfHomeWins(
          games,
          () => new Game(setup.home, setup.away, options),
        );
      }
    },
  };
}
