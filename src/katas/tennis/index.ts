import type { Kata } from '../kata';
import { Player } from './domain/player';
import { TennisGame } from './domain/tennis-game';
import { TennisDriver } from './driver';
import { withMistakes } from '../model';
import { MISTAKES } from './mistakes';
import { model } from './model';

export const tennis: Kata<TennisDriver, typeof TennisGame> = {
  name: 'tennis',
  houseRules: {},
  signature: { Player: ['winBall'], TennisGame: ['score'] },
  classes: (_, mistakes) => ({ Player, TennisGame: withMistakes(TennisGame, mistakes) }),
  mistakes: MISTAKES,
  model,
  drive: (session) => new TennisDriver(session),
};
