import type { HttpAnswer } from '../../hosts/http';
import type { Script } from '../../hosts/protocol';
import { valueOf } from '../../hosts/session';
import type { Sight, Step } from '../../scenarios/scenario';
import { itemAt } from '../../support/collections';
import { isRecord } from '../../support/json';
import { plain } from '../../support/text';
import { writeBoardTable } from '../mancala/board-table';
import { drawIfBoards } from '../mancala/drawing';
import { runsToRefusals } from '../mancala/model';
import { probesFor, steeredGames, traitsOfLastMove } from '../mancala/probes';
import { boardRules } from '../mancala/rules';
import type { Look, Model, Probe } from '../model';
import type { KalahaMove } from './client';
import { describeAnswer, isRefusal, NEW_CLIENT, newGame, play, winnersOf } from './driver';

function thenLook(script: Script): Look {
  return {
    script,
    see(results): Sight {
      const answer = valueOf(itemAt(results, -1)) as HttpAnswer;
      if (isRefusal(answer)) return { request: 'refused' };
      const game = answer.body;
      if (answer.status !== 200 || !isRecord(game))
        return { request: 'an error', note: describeAnswer(answer) };
      return {
        request: 'accepted',
        holes: game.holes ?? null,
        status: game.gameBoardStatus ?? null,
        winners: winnersOf(game),
      };
    },
  };
}

/** Mancala's probes never name the player, so they cannot speak out of turn. */
const OUT_OF_TURN: Probe<KalahaMove>[] = [0, 7].flatMap((pit) => [
  { name: `player 2 begins with pit ${pit}`, moves: [{ player: 2, pit }, 1] },
  { name: `player 1 plays pit ${pit} twice in a row`, moves: [1, { player: 1, pit }, 7] },
]);

function describeMove(move: KalahaMove): string {
  return typeof move === 'number' ? `pit ${move}` : `player ${move.player} plays pit ${move.pit}`;
}

function stepsOfRun(moves: KalahaMove[]): Step[] {
  const pits = moves.filter((move) => typeof move === 'number');
  const texts =
    pits.length === moves.length && pits.length > 1
      ? [`pits ${pits.join(', ')} are played`]
      : moves.map((move) => describeMove(move) + (typeof move === 'number' ? ' is played' : ''));
  return texts.map((text) => ({ keyword: 'When', text }));
}

function checksOf({ request, holes, status, winners }: Sight): Step[] {
  if (request === 'refused') return [{ keyword: 'Then', text: 'the request is refused' }];
  const ids = (winners as { id: number }[]).map(({ id }) => id);
  const winning = [
    'there is no winner yet',
    `the winner is user ${ids[0]}`,
    'the winners are users 1 and 2',
  ];
  return [
    { keyword: 'Then', text: 'the holes are:', table: writeBoardTable(holes as number[]) },
    { keyword: 'Then', text: `the status is ${plain(status)}` },
    { keyword: 'Then', text: itemAt(winning, ids.length) },
  ];
}

export const model: Model<KalahaMove> = {
  opening: thenLook([NEW_CLIENT, newGame(1, 2)]),
  play: (move) => thenLook([play(move)]),
  describeMove,
  probes: (rules) => [...probesFor(boardRules(rules)), ...OUT_OF_TURN],
  randomGames: (rules, random) => steeredGames(boardRules(rules), random),
  traits(moves, rules) {
    if (typeof moves.at(-1) === 'object') return ['a request out of turn'];
    return traitsOfLastMove(
      moves.filter((move) => typeof move === 'number'),
      boardRules(rules),
    );
  },
  scenario(moves, sights) {
    const runs = runsToRefusals(moves, sights, (sight) => sight.request === 'refused');
    const played = runs.flatMap((run) => [...stepsOfRun(run.moves), ...checksOf(run.sight)]);
    return {
      tags: sights.some((sight) => sight.request === 'refused') ? ['@errors'] : [],
      steps: [
        { keyword: 'Given', text: 'a new Kalaha game' },
        ...(runs.length > 0 ? played : checksOf(itemAt(sights, 0))),
      ],
    };
  },
  picture: { fact: 'holes', draw: drawIfBoards },
};
