import type { Json } from '../../../support/json';
import { plain } from '../../../support/text';
import type { Probe } from '../../gameplay';
import { asGame } from '../game';
import { writeBoardTable } from '../mancala/board-table';
import { pictureOf } from '../mancala/drawing';
import { eventsIn } from '../mancala/events';
import { probesFor, steeredGames } from '../mancala/probes';
import { boardRules } from '../mancala/rules';
import type { KalahaMove } from './client';
import { outcomeOf, winnersOf, type KalahaDriver } from './driver';

/** Mancala's probes never name the player, so they cannot speak out of turn. */
const OUT_OF_TURN: Probe<KalahaMove>[] = [0, 7].flatMap((pit) => [
  { name: `player 2 begins with pit ${pit}`, moves: [{ player: 2, pit }, 1] },
  { name: `player 1 plays pit ${pit} twice in a row`, moves: [1, { player: 1, pit }, 7] },
]);

const isPit = (move: KalahaMove) => typeof move === 'number';
const label = (move: KalahaMove): string =>
  isPit(move) ? `pit ${move}` : `player ${move.player} plays pit ${move.pit}`;

/** A refusal has no game in it to read. */
const inGame =
  (read: (game: Record<string, Json>) => Json | undefined) => async (client: KalahaDriver) =>
    outcomeOf(await client.answer()).request === 'accepted'
      ? (read(await client.game()) ?? null)
      : undefined;

export const gameplay = asGame<KalahaDriver, KalahaMove>({
  opening: 'a new Kalaha game',
  play: (moves) =>
    moves.length > 1 && moves.every(isPit)
      ? [`pits ${moves.join(', ')} are played`]
      : moves.map((move) => label(move) + (isPit(move) ? ' is played' : '')),
  label,
  observables: {
    request: {
      subject: 'the answer to the request',
      read: async (client) => outcomeOf(await client.answer()).request,
      check: (request) =>
        request === 'refused' ? { text: 'the request is refused', tags: ['@errors'] } : undefined,
    },
    holes: {
      subject: 'the board',
      read: inGame(({ holes }) => holes),
      check: (holes) => ({ text: 'the holes are:', table: writeBoardTable(holes as number[]) }),
    },
    status: {
      read: inGame(({ gameBoardStatus }) => gameBoardStatus),
      check: (status) => `the status is ${plain(status)}`,
    },
    winners: {
      subject: 'the list of winners',
      read: inGame(winnersOf),
      check(winners) {
        const [first, second] = winners as { id: number }[];
        if (!first) return 'there is no winner yet';
        return second ? 'the winners are users 1 and 2' : `the winner is user ${first.id}`;
      },
    },
  },
  isRefusal: ({ request }) => request === 'refused',
  probes: (rules) => [...probesFor(boardRules(rules)), ...OUT_OF_TURN],
  randomGames: (rules, random) => steeredGames(boardRules(rules), random),
  events(moves, rules) {
    const ofPits = eventsIn(moves.filter(isPit), boardRules(rules));
    return moves.map((move) => (isPit(move) ? (ofPits.shift() ?? []) : ['requests out of turn']));
  },
  picture: pictureOf('holes'),
});
