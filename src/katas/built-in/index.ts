import { InputError } from '../../support/errors';
import { quote, suggest } from '../../support/text';
import type { Kata } from '../kata';
import { kalaha } from './kalaha';
import { mancala } from './mancala';
import { tennis } from './tennis';
import { tictactoe } from './tictactoe';
import { volleyball } from './volleyball';

export const KATAS: readonly Kata[] = [tennis, volleyball, mancala, kalaha, tictactoe];

export const KATA_NAMES = KATAS.map((kata) => kata.name);

export function findKata(name: string): Kata | undefined {
  return KATAS.find((kata) => kata.name === name.toLowerCase());
}

export function requireKata(name: string): Kata {
  const kata = findKata(name);
  if (!kata) throw new InputError(`There is no kata ${quote(name)}. ${suggest(name, KATA_NAMES)}`);
  return kata;
}
