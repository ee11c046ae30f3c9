import type { Kata } from '../kata';
import { Player } from './domain/player';
import { TennisGame } from './domain/tennis-game';
import { TennisDriver } from './driver';

export const tennis: Kata<TennisDriver> = {
  name: 'tennis',
  houseRules: {},
  signature: { Player: ['winBall'], TennisGame: ['score'] },
  classes: () => ({ Player, TennisGame }),
  drive: (session) => new TennisDriver(session),
};
