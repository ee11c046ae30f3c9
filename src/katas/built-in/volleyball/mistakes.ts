import type { Mistake } from '../../mistake';
import type { VolleyballGame } from './domain/volleyball-game';

type Game = typeof VolleyballGame;

const ENDING = 'A game ends when a team has 21 points or more and also leads by two or more.';
const ANNOUNCING = 'A winner is announced only once the game is over, and it is whoever leads.';
const EQUALITY = 'Equal games agree in both names and both scores.';

/** A wrong rule may never end a game, and this runs in kataref's own process. */
const LONGEST_GAME = 2_000;

function endsWhen(isOver: (top: number, lead: number, isHomeAhead: boolean) => boolean) {
  return (Game: Game): Game =>
    class extends Game {
      override isGameOver() {
        return isOver(this.topScore, this.lead, this.homeScore > this.awayScore);
      }

      override playUntilOver() {
        this.playManyPoints(LONGEST_GAME);
      }
    };
}

function comparesOnly(...fields: ('homeName' | 'awayName' | 'homeScore' | 'awayScore')[]) {
  return (Game: Game): Game =>
    class extends Game {
      override equals(other: VolleyballGame) {
        return fields.every((field) => this[field] === other[field]);
      }
    };
}

export const MISTAKES: readonly Mistake<Game>[] = [
  {
    id: 'win-by-one',
    name: 'lets a lead of one win',
    hint: ENDING,
    apply: endsWhen((top) => top >= 21),
  },
  {
    id: 'exactly-21',
    name: 'ends only at exactly 21',
    hint: ENDING,
    apply: endsWhen((top, lead) => top === 21 && lead >= 2),
  },
  {
    id: 'plays-to-25',
    name: 'plays to 25',
    hint: ENDING,
    apply: endsWhen((top, lead) => top >= 25 && lead >= 2),
  },
  {
    id: 'plays-to-22',
    name: 'needs more than 21 points',
    hint: ENDING,
    apply: endsWhen((top, lead) => top > 21 && lead >= 2),
  },
  {
    id: 'lead-alone',
    name: 'lets any lead of two win',
    hint: ENDING,
    apply: endsWhen((_, lead) => lead >= 2),
  },
  {
    id: 'exactly-two',
    name: 'ends only at a lead of exactly two',
    hint: ENDING,
    apply: endsWhen((top, lead) => top >= 21 && lead === 2),
  },
  {
    id: 'capped',
    name: 'caps overtime at 25',
    hint: ENDING,
    apply: endsWhen((top, lead) => top >= 25 || (top >= 21 && lead >= 2)),
  },
  {
    id: 'home-only',
    name: 'lets only the home team win',
    hint: 'The rules are the same for both teams.',
    apply: endsWhen((top, lead, isHomeAhead) => top >= 21 && lead >= 2 && isHomeAhead),
  },
  {
    id: 'announces-leader',
    name: 'announces the leader early',
    hint: ANNOUNCING,
    apply: (Game) =>
      class extends Game {
        override makeAnnouncement() {
          return this.lead > 0 ? `${this.leaderName} won!` : super.makeAnnouncement();
        }
      },
  },
  {
    id: 'announces-home',
    name: 'always announces the home team',
    hint: ANNOUNCING,
    apply: (Game) =>
      class extends Game {
        protected override get leaderName() {
          return this.homeName;
        }
      },
  },
  {
    id: 'equals-ignores-names',
    name: 'ignores the names in equals',
    hint: EQUALITY,
    apply: comparesOnly('homeScore', 'awayScore'),
  },
  {
    id: 'equals-ignores-score',
    name: 'ignores the away score in equals',
    hint: EQUALITY,
    apply: comparesOnly('homeName', 'awayName', 'homeScore'),
  },
  {
    id: 'equals-by-lead',
    name: 'compares only the lead in equals',
    hint: EQUALITY,
    apply: (Game) =>
      class extends Game {
        override equals(other: VolleyballGame) {
          const isSameTeams = this.homeName === other.homeName && this.awayName === other.awayName;
          return (
            isSameTeams && this.homeScore - this.awayScore === other.homeScore - other.awayScore
          );
        }
      },
  },
  ...[true, false].map((isHome) => ({
    id: `coin-picks-${isHome ? 'home' : 'away'}`,
    name: `gives every random point to the ${isHome ? 'home' : 'away'} team`,
    hint: 'A fair coin picks the team for a random point.',
    isBeyondMoves: true,
    apply: (Game: Game): Game =>
      class extends Game {
        override playOnePoint(awardToHome = isHome) {
          super.playOnePoint(awardToHome);
        }
      },
  })),
];
