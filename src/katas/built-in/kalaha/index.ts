import type { Rules } from '../../house-rules';
import type { Kata } from '../../kata';
import { withMistakes } from '../../mistake';
import { builtIn } from '../built-in';
import { MancalaBoard } from '../mancala/domain/mancala-board';
import { boardRules, rulesOfPlay } from '../mancala/rules';
import { KalahaApi } from './domain/api';
import { GameService } from './domain/game-service';
import { MemoryGameStore } from './domain/game-store';
import { KALAHA_RULES, KalahaBoard } from './domain/kalaha-board';
import { KalahaDriver } from './driver';
import { gameplay } from './gameplay';
import { MISTAKES } from './mistakes';
import { connect, inMemory, serveOnFreePort } from './transports';

export function newApi(rules: Rules, Engine = MancalaBoard): KalahaApi {
  const newBoard = () => new KalahaBoard(new Engine(boardRules(rules)));
  return new KalahaApi(new GameService(new MemoryGameStore(), newBoard));
}

export const kalaha: Kata<KalahaDriver, typeof MancalaBoard> = {
  ...builtIn('kalaha'),
  houseRules: rulesOfPlay(KALAHA_RULES),
  handedIn: { connect },
  open(rules, mistakes) {
    const Engine = withMistakes(MancalaBoard, mistakes);
    return inMemory(() => newApi(rules, Engine));
  },
  openLive: (rules) => serveOnFreePort(() => newApi(rules)),
  mistakes: MISTAKES,
  drive: (session) => new KalahaDriver(session),
  gameplay,
};
