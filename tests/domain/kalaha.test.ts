import { describe, expect, it, vi } from 'vitest';
import { GameService } from '../../src/katas/built-in/kalaha/domain/game-service';
import { MemoryGameStore } from '../../src/katas/built-in/kalaha/domain/game-store';
import { KalahaBoard } from '../../src/katas/built-in/kalaha/domain/kalaha-board';
import { RefusedRequest } from '../../src/katas/built-in/kalaha/domain/refused-request';
import { startKataref } from '../support/kataref';

describe('the board', () => {
  it('sows six stones, and passes the turn', () => {
    const board = new KalahaBoard();
    board.play(1, 1);
    expect(board.holes).toEqual([6, 0, 7, 7, 7, 7, 1, 7, 6, 6, 6, 6, 6, 0]);
    expect(board.status).toBe('PLAYER_2_TURN');
  });

  it("refuses the wrong seat, even for the mover's pit", () => {
    expect(() => new KalahaBoard().play(2, 1)).toThrow(RefusedRequest);
  });
});

describe('the game service', () => {
  it('numbers games from 1, and seats users in the order given', () => {
    const service = new GameService(new MemoryGameStore());
    expect([service.newGame(1, 2).id, service.newGame(2, 1).id]).toEqual([1, 2]);
    expect(() => service.play(2, 1, 0)).toThrow('out of turn');
    expect(service.play(2, 2, 0).holes[6]).toBe(1);
  });

  it('drops the game left alone longest when the store is full', () => {
    const service = new GameService(new MemoryGameStore(2));
    service.newGame(1, 2);
    service.newGame(1, 2);
    service.play(1, 1, 0);
    service.newGame(1, 2);
    expect(() => service.show(2)).toThrow('There is no game 2');
    expect(service.show(1).holes[6]).toBe(1);
  });
});

it('kataref serve answers on loopback exactly as the assignment says', async ({
  onTestFinished,
}) => {
  const { child, seen } = startKataref(['serve', '--port', '0']);
  onTestFinished(() => void child.kill());
  await vi.waitFor(() => expect(seen.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+/), 30_000);
  const url = /http\S+/.exec(seen.stdout)?.[0];
  const send = (method, route, body) => fetch(`${url}/api/game/${route}`, { method, body });

  await send('POST', 'new', '{"player1":1,"player2":2}');
  const played = await send('PATCH', 'play', '{"gameId":1,"playerId":1,"pitId":1}');
  expect(await played.text()).toBe(
    '{"id":1,"player1":{"id":1,"name":"Player1"},"player2":{"id":2,"name":"Player2"},' +
      '"holes":[6,0,7,7,7,7,1,7,6,6,6,6,6,0],"gameBoardStatus":"PLAYER_2_TURN","winners":[]}',
  );
  expect((await send('POST', 'new', 'null')).status).toBe(400);
  expect((await send('POST', 'new', ' '.repeat(20_000))).status).toBe(413);
});
