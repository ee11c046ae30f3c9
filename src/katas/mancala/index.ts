import type { Kata } from '../kata';
import { MancalaBoard } from './domain/mancala-board';
import { MancalaDriver } from './driver';
import { readScenarioFile } from './lines/scenario-file';
import { boardRules, HOUSE_RULES } from './rules';

export const mancala: Kata<MancalaDriver> = {
  name: 'mancala',
  houseRules: HOUSE_RULES,
  signature: { MancalaBoard: ['move', 'reset'] },
  classes: (rules) => ({ MancalaBoard: MancalaBoard.bind(null, boardRules(rules)) }),
  drive: (session) => new MancalaDriver(session),
  lines: { read: readScenarioFile },
};
