import { LocalHost } from '../../../execution/local-host';
import type { Kata } from '../../kata';
import { withMistakes } from '../../mistake';
import { builtIn } from '../built-in';
import { MoveValidator } from './domain/move-validator';
import { View } from './domain/view';
import { TicTacToeDriver } from './driver';
import { gameplay } from './gameplay';
import { MISTAKES, type Parts } from './mistakes';
import { Table } from './table';

export const tictactoe: Kata<TicTacToeDriver, Parts> = {
  ...builtIn('tictactoe'),
  houseRules: {},
  handedIn: { signature: { classes: { MoveValidator: ['isValid'], View: ['getPlayerMove'] } } },
  open: (_, mistakes) =>
    new LocalHost({ ...withMistakes({ MoveValidator, View }, mistakes), Table }),
  mistakes: MISTAKES,
  drive: (session) => new TicTacToeDriver(session),
  gameplay,
};
