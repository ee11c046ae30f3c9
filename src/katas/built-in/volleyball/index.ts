import { LocalHost } from '../../../execution/local-host';
import type { Kata } from '../../kata';
import { withMistakes } from '../../mistake';
import { builtIn } from '../built-in';
import { VolleyballGame } from './domain/volleyball-game';
import { VolleyballDriver } from './driver';
import { withExtras } from './extras';
import { gameplay } from './gameplay';
import { MISTAKES } from './mistakes';

export const volleyball: Kata<VolleyballDriver, typeof VolleyballGame> = {
  ...builtIn('volleyball'),
  houseRules: {},
  handedIn: { signature: { classes: { VolleyballGame: ['playOnePoint'] } } },
  open: (_, mistakes) => new LocalHost(withExtras(withMistakes(VolleyballGame, mistakes))),
  mistakes: MISTAKES,
  drive: (session) => new VolleyballDriver(session),
  gameplay,
  hasChance: true,
  canPlayOn: true,
};
