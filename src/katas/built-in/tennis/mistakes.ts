import type { Mistake } from '../../mistake';
import { Player } from './domain/player';
import { CALLS, type TennisGame } from './domain/tennis-game';

const WINNING = 'A game is won with at least four points and a lead of at least two.';
const DEUCE = 'Deuce and advantage begin once both players have three points.';

export const MISTAKES: readonly Mistake<typeof TennisGame>[] = [
  {
    id: 'wins-only-after-deuce',
    name: 'looks for a winner only after deuce',
    hint: WINNING,
    apply: (Game) =>
      class extends Game {
        protected override isWon() {
          if (super.isWon() && !this.hasReachedDeuce())
            throw new RangeError('No call for four points');
          return super.isWon();
        }
      },
  },
  {
    id: 'fixed-names',
    name: "has the players' names hard-coded",
    hint: 'A call uses the name that the player was made with.',
    apply: (Game) =>
      class extends Game {
        override get score() {
          const named = this.leader === this.player1 ? 'Victor' : 'Sarah';
          const isNamed = this.isWon() || (this.hasReachedDeuce() && this.lead > 0);
          return isNamed ? super.score.replace(this.leader.name, named) : super.score;
        }
      },
  },
  {
    id: 'compares-with-player1',
    name: 'tells the players apart by comparing a name with "player1"',
    hint: 'A player may have any name. Player 1 is the one that the game was given first.',
    apply: (Game) =>
      class extends Game {
        override get score() {
          const { player1, player2 } = this;
          if (player1.name === 'player1') return super.score;
          const second = new Player(player2.name);
          for (let won = 0; won < player1.score + player2.score; won++) second.winBall();
          return new Game(new Player(player1.name), second).score;
        }
      },
  },
  {
    id: 'shared-players',
    name: 'shares its players among all games',
    hint: 'Two games can go on at once, each with players of its own.',
    isBeyondMoves: true,
    apply(Game) {
      const games: TennisGame[] = [];
      return class extends Game {
        constructor(player1: Player, player2: Player) {
          super(player1, player2);
          Object.assign(games.pop() ?? {}, { player1, player2 });
          games.push(this);
        }
      };
    },
  },
  {
    id: 'advantage-for-ever',
    name: 'still calls advantage at a lead of two',
    hint: WINNING,
    apply: (Game) =>
      class extends Game {
        protected override isWon() {
          return super.isWon() && !this.hasReachedDeuce();
        }
      },
  },
  {
    id: 'early-deuce',
    name: 'calls deuce before both have three points',
    hint: DEUCE,
    apply: (Game) =>
      class extends Game {
        protected override callPoints(first: Player, second: Player) {
          const hasForty = this.leader.score === 3 && first.score > 0 && second.score > 0;
          return hasForty ? 'deuce' : super.callPoints(first, second);
        }
      },
  },
  {
    id: 'forty-all',
    name: 'misses the first deuce',
    hint: DEUCE,
    apply: (Game) =>
      class extends Game {
        protected override hasReachedDeuce() {
          return super.hasReachedDeuce() && this.leader.score > 3;
        }
      },
  },
  {
    id: 'deuce-only-once',
    name: 'never returns to deuce',
    hint: DEUCE,
    apply: (Game) =>
      class extends Game {
        override get score() {
          return this.lead === 0 && this.leader.score > 3
            ? `advantage ${this.leader.name}`
            : super.score;
        }
      },
  },
  {
    id: 'lead-alone-wins',
    name: 'lets any lead of two win',
    hint: WINNING,
    apply: (Game) =>
      class extends Game {
        protected override isWon() {
          return this.lead >= 2;
        }
      },
  },
  {
    id: 'four-points-win',
    name: 'lets four points win without a lead of two',
    hint: WINNING,
    apply: (Game) =>
      class extends Game {
        protected override isWon() {
          return this.leader.score >= CALLS.length;
        }
      },
  },
  {
    id: 'wrong-winner',
    name: 'names the wrong winner after deuce',
    hint: 'The winner is whoever leads, however long the game has been.',
    apply: (Game) =>
      class extends Game {
        protected override get winner() {
          const trailer = this.leader === this.player1 ? this.player2 : this.player1;
          return this.hasReachedDeuce() ? trailer : this.leader;
        }
      },
  },
  {
    id: 'leader-first',
    name: "calls the leader's points first",
    hint: 'The order of the two calls does not depend on the score.',
    apply: (Game) =>
      class extends Game {
        protected override callPoints(first: Player, second: Player) {
          return first === this.leader
            ? super.callPoints(first, second)
            : super.callPoints(second, first);
        }
      },
  },
];
