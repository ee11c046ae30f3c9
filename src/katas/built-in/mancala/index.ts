import { LocalHost } from '../../../execution/local-host';
import type { Kata } from '../../kata';
import { withMistakes } from '../../mistake';
import { builtIn } from '../built-in';
import { MancalaBoard } from './domain/mancala-board';
import { MancalaDriver } from './driver';
import { gameplay } from './gameplay';
import { readScenarioFile } from './lines/scenario-file';
import { MISTAKES } from './mistakes';
import { boardRules, HOUSE_RULES } from './rules';

export const mancala: Kata<MancalaDriver, typeof MancalaBoard> = {
  ...builtIn('mancala'),
  houseRules: HOUSE_RULES,
  handedIn: { signature: { classes: { MancalaBoard: ['move', 'reset'] } } },
  open: (rules, mistakes) =>
    new LocalHost({
      MancalaBoard: withMistakes(MancalaBoard, mistakes).bind(null, boardRules(rules)),
    }),
  mistakes: MISTAKES,
  drive: (session) => new MancalaDriver(session),
  gameplay,
  lines: { read: readScenarioFile },
};
