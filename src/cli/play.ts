import { readSync } from 'node:fs';
import { Command } from '@commander-js/extra-typings';
import { playGame } from '../katas/built-in/tictactoe/domain/game';
import type { IO } from '../katas/built-in/tictactoe/domain/io';
import { MoveValidator } from '../katas/built-in/tictactoe/domain/move-validator';
import { ComputerPlayer, HumanPlayer } from '../katas/built-in/tictactoe/domain/players';
import { View } from '../katas/built-in/tictactoe/domain/view';
import { InputError } from '../support/errors';

/** The assignment's IO waits for its answer, which Node's readline cannot do. */
const consoleIo: IO = {
  display: (text) => console.log(text),
  getUserInput(prompt) {
    process.stdout.write(prompt);
    const byte = Buffer.alloc(1);
    let line = '';
    while (readSync(0, byte) === 1) {
      if (byte.toString() === '\n') return line.trim();
      line += byte.toString();
    }
    if (line === '') throw new InputError('The input ended before the game did.');
    return line.trim();
  },
};

export const playCommand = () =>
  new Command('play')
    .description('play tic-tac-toe against the computer')
    .option('--second', 'let the computer begin')
    .action(({ second }) => {
      const human = new HumanPlayer(new View(consoleIo, new MoveValidator()));
      const computer = new ComputerPlayer();
      playGame(consoleIo, second ? { X: computer, O: human } : { X: human, O: computer });
    });
