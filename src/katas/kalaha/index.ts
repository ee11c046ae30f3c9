import type { Kata, Rules } from '../kata';
import { MancalaBoard } from '../mancala/domain/mancala-board';
import { boardRules, rulesOfPlay } from '../mancala/rules';
import { KalahaApi } from './domain/api';
import { GameService } from './domain/game-service';
import { MemoryGameStore } from './domain/game-store';
import { KALAHA_RULES, KalahaBoard } from './domain/kalaha-board';
import { KalahaDriver } from './driver';
import { connect, inMemory, serveOnFreePort } from './transports';
import { withMistakes } from '../model';
import { MISTAKES } from './mistakes';
import { model } from './model';

export function newApi(rules: Rules, Engine = MancalaBoard): KalahaApi {
  const newBoard = () => new KalahaBoard(new Engine(boardRules(rules)));
  return new KalahaApi(new GameService(new MemoryGameStore(), newBoard));
}

export const kalaha: Kata<KalahaDriver, typeof MancalaBoard> = {
  name: 'kalaha',
  houseRules: rulesOfPlay(KALAHA_RULES),
  signature: {},
  classes(rules, mistakes) {
    const Engine = withMistakes(MancalaBoard, mistakes);
    return inMemory(() => newApi(rules, Engine));
  },
  mistakes: MISTAKES,
  model,
  drive: (session) => new KalahaDriver(session),
  server: { startReference: (rules) => serveOnFreePort(() => newApi(rules)), connect },
};
