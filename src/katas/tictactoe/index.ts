import type { Kata } from '../kata';
import { MoveValidator } from './domain/move-validator';
import { View } from './domain/view';
import { TicTacToeDriver } from './driver';
import { Table } from './table';
import { withMistakes } from '../model';
import { MISTAKES, type Parts } from './mistakes';
import { model } from './model';

export const tictactoe: Kata<TicTacToeDriver, Parts> = {
  name: 'tictactoe',
  houseRules: {},
  signature: { MoveValidator: ['isValid'], View: ['getPlayerMove'] },
  classes: (_, mistakes) => ({ ...withMistakes({ MoveValidator, View }, mistakes), Table }),
  mistakes: MISTAKES,
  model,
  drive: (session) => new TicTacToeDriver(session),
};
