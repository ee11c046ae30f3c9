import type { Kata } from '../kata';
import { MancalaBoard } from './domain/mancala-board';
import { MancalaDriver } from './driver';
import { readScenarioFile } from './lines/scenario-file';
import { boardRules, HOUSE_RULES } from './rules';
import { withMistakes } from '../model';
import { MISTAKES } from './mistakes';
import { model } from './model';

export const mancala: Kata<MancalaDriver, typeof MancalaBoard> = {
  name: 'mancala',
  houseRules: HOUSE_RULES,
  signature: { MancalaBoard: ['move', 'reset'] },
  classes: (rules, mistakes) => ({
    MancalaBoard: withMistakes(MancalaBoard, mistakes).bind(null, boardRules(rules)),
  }),
  mistakes: MISTAKES,
  model,
  drive: (session) => new MancalaDriver(session),
  lines: { read: readScenarioFile },
};
