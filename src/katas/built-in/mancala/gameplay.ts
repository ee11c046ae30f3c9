import type { Observation } from '../../../model/outcome';
import { itemAt } from '../../../support/collections';
import { plain } from '../../../support/text';
import { asGame } from '../game';
import { writeBoardTable } from './board-table';
import { pictureOf } from './drawing';
import { NOBODYS_TURN, type MancalaDriver } from './driver';
import { eventsIn } from './events';
import { writeLine } from './lines/scenario-file';
import { tagsOf, type OutcomeName } from './outcomes';
import { probesFor, steeredGames } from './probes';
import { boardRules } from './rules';

const isRefusal = ({ outcome }: Observation): boolean => outcome !== 'NoError';

export const gameplay = asGame<MancalaDriver, number>({
  opening: 'a new Mancala board',
  play: (bins) => [
    bins.length > 1 ? `bins ${bins.join(', ')} are played` : `bin ${bins[0]} is played`,
  ],
  label: (bin) => `bin ${bin}`,
  observables: {
    outcome: {
      read: (board) => (board.moves?.length ? board.outcome() : Promise.resolve('NoError')),
      check(outcome, moves) {
        const text = `the move is ${outcome === 'NoError' ? 'accepted' : `refused with ${plain(outcome)}`}`;
        return moves.length > 0 ? { text, tags: tagsOf(outcome as OutcomeName) } : undefined;
      },
    },
    bins: {
      subject: 'the board',
      read: (board) => board.bins(),
      check: (bins) => ({ text: 'the board is:', table: writeBoardTable(bins as number[]) }),
    },
    turn: {
      read: (board) => board.turn(),
      check: (turn) => ({
        text: turn === NOBODYS_TURN ? 'the Mancala game is over' : `it is ${plain(turn)}'s turn`,
        tags: ['@turn'],
      }),
      isOptional: true,
    },
  },
  isRefusal,
  probes: (rules) => probesFor(boardRules(rules)),
  randomGames: (rules, random) => steeredGames(boardRules(rules), random),
  events: (moves, rules) => eventsIn(moves, boardRules(rules)),
  line(moves, trace, comment, observable) {
    // A line stops at the first refusal, and does not say whose turn it is.
    if (observable === 'turn' || trace.slice(0, -1).some(isRefusal)) return undefined;
    const { outcome, bins } = itemAt(trace, -1);
    return writeLine({ moves, outcome: outcome as OutcomeName, bins: bins as number[], comment });
  },
  picture: pictureOf('bins'),
});
