import type { Kata } from '../kata';
import { VolleyballGame } from './domain/volleyball-game';
import { VolleyballDriver } from './driver';
import { laboratoryOf } from './laboratory';

export const volleyball: Kata<VolleyballDriver> = {
  name: 'volleyball',
  houseRules: {},
  signature: { VolleyballGame: ['playOnePoint'] },
  classes: () => ({ VolleyballGame, ...laboratoryOf(VolleyballGame) }),
  drive: (session) => new VolleyballDriver(session),
};
