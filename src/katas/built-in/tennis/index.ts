import { LocalHost } from '../../../execution/local-host';
import type { Kata } from '../../kata';
import { withMistakes } from '../../mistake';
import { builtIn } from '../built-in';
import { Player } from './domain/player';
import { TennisGame } from './domain/tennis-game';
import { TennisDriver } from './driver';
import { gameplay } from './gameplay';
import { MISTAKES } from './mistakes';

export const tennis: Kata<TennisDriver, typeof TennisGame> = {
  ...builtIn('tennis'),
  houseRules: {},
  handedIn: { signature: { classes: { Player: ['winBall'], TennisGame: ['score'] } } },
  open: (_, mistakes) => new LocalHost({ Player, TennisGame: withMistakes(TennisGame, mistakes) }),
  mistakes: MISTAKES,
  drive: (session) => new TennisDriver(session),
  gameplay,
  canPlayOn: true,
};
