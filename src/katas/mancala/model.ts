import type { Instruction } from '../../hosts/protocol';
import type { Sight, Step } from '../../scenarios/scenario';
import { itemAt } from '../../support/collections';
import { plain } from '../../support/text';
import { factsOf, lookAt, type Look, type Model } from '../model';
import { writeBoardTable } from './board-table';
import { endingOf, NEW_BOARD, playMoves, READ_BINS, READ_TURN } from './case';
import { drawIfBoards } from './drawing';
import { describeTurn, NOBODYS_TURN } from './driver';
import { writeLine } from './lines/scenario-file';
import type { Outcome } from './outcomes';
import { probesFor, steeredGames, traitsOfLastMove } from './probes';
import { boardRules } from './rules';

function thenLook(action: Instruction): Look {
  return lookAt(
    { action, bins: READ_BINS, turn: READ_TURN },
    ({ action, bins, turn }) => {
      const sight: Sight = { ...endingOf(action), ...factsOf({ bins, turn }) };
      if (sight.turn !== undefined) sight.turn = describeTurn(sight.bins, sight.turn);
      return sight;
    },
    ['turn'],
  );
}

/** Splits a game into runs of accepted moves, each ended by at most one that is refused. */
export function runsToRefusals<Move>(
  moves: Move[],
  sights: Sight[],
  isRefusal: (sight: Sight) => boolean,
) {
  const runs: { moves: Move[]; sight: Sight }[] = [];
  let first = 0;
  moves.forEach((_, at) => {
    const sight = itemAt(sights, at + 1);
    if (!isRefusal(sight) && at < moves.length - 1) return;
    runs.push({ moves: moves.slice(first, at + 1), sight });
    first = at + 1;
  });
  return runs;
}

const isRefusal = (sight: Sight): boolean => sight.outcome !== 'NoError';

function scenario(moves: number[], sights: Sight[]): { steps: Step[]; tags: string[] } {
  const played = runsToRefusals(moves, sights, isRefusal).flatMap((run): Step[] => [
    {
      keyword: 'When',
      text:
        run.moves.length > 1
          ? `bins ${run.moves.join(', ')} are played`
          : `bin ${run.moves[0]} is played`,
    },
    {
      keyword: 'Then',
      text: `the move is ${isRefusal(run.sight) ? `refused with ${plain(run.sight.outcome)}` : 'accepted'}`,
    },
  ]);
  const { bins, turn } = itemAt(sights, -1);
  const errors = new Set(
    sights.filter(isRefusal).flatMap((sight) => ['@errors', `@${plain(sight.outcome)}`]),
  );
  return {
    tags: ['@turn', ...errors],
    steps: [
      { keyword: 'Given', text: 'a new Mancala board' },
      ...played,
      { keyword: 'Then', text: 'the board is:', table: writeBoardTable(bins as number[]) },
      {
        keyword: 'Then',
        text: turn === NOBODYS_TURN ? 'the Mancala game is over' : `it is ${plain(turn)}'s turn`,
      },
    ],
  };
}

export const model: Model<number> = {
  opening: thenLook(NEW_BOARD),
  play: (bin) => thenLook(playMoves([bin])),
  describeMove: (bin) => `bin ${bin}`,
  probes: (rules) => probesFor(boardRules(rules)),
  randomGames: (rules, random) => steeredGames(boardRules(rules), random),
  traits: (moves, rules) => traitsOfLastMove(moves, boardRules(rules)),
  scenario,
  line(moves, sights, comment, fact) {
    // A line stops at the first refusal, and does not say whose turn it is.
    if (fact === 'turn' || sights.slice(0, -1).some(isRefusal)) return undefined;
    const { outcome, bins } = itemAt(sights, -1);
    return writeLine({ moves, outcome: outcome as Outcome, bins: bins as number[], comment });
  },
  picture: { fact: 'bins', draw: drawIfBoards },
};
