import type { Kata } from '../kata';
import { VolleyballGame } from './domain/volleyball-game';
import { VolleyballDriver } from './driver';
import { laboratoryOf } from './laboratory';
import { withMistakes } from '../model';
import { MISTAKES } from './mistakes';
import { model } from './model';

export const volleyball: Kata<VolleyballDriver, typeof VolleyballGame> = {
  name: 'volleyball',
  houseRules: {},
  signature: { VolleyballGame: ['playOnePoint'] },
  classes: (_, mistakes) => laboratoryOf(withMistakes(VolleyballGame, mistakes)),
  mistakes: MISTAKES,
  model,
  hasChance: true,
  drive: (session) => new VolleyballDriver(session),
};
