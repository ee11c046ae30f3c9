import type { Kata } from '../kata';
import { MoveValidator } from './domain/move-validator';
import { View } from './domain/view';
import { TicTacToeDriver } from './driver';
import { Table } from './table';

export const tictactoe: Kata<TicTacToeDriver> = {
  name: 'tictactoe',
  houseRules: {},
  signature: { MoveValidator: ['isValid'], View: ['getPlayerMove'] },
  classes: () => ({ MoveValidator, View, Table }),
  drive: (session) => new TicTacToeDriver(session),
};
