import { writeLine } from '../src/katas/built-in/mancala/lines/scenario-file';
import { randomCases } from './cases';
import { kataref, report, write } from './measure';
import { FAULTS, pythonBoard } from './submissions';

export function benchmarkHunt(): void {
  const right = write('right/mancala.py', pythonBoard());
  const run = kataref(['run', 'mancala', '--impl', right]).seconds;
  report('run: a right Python board, seconds', run);
  report(
    'hunt / run, on a right Python board',
    kataref(['hunt', 'mancala', '--impl', right]).seconds / run,
    3,
  );
  const faulty = write('faulty/mancala.py', pythonBoard(FAULTS[0]));
  report(
    'hunt on a faulty board / run on a right one',
    kataref(['hunt', 'mancala', '--impl', faulty], 1).seconds / run,
    3,
  );

  const lines = write('fifty.txt', randomCases(50, 2).map(writeLine).join('\n'));
  const seconds = (command: string) => kataref([command, 'mancala', lines]).seconds;
  report('check / run, on 50 lines', seconds('check') / seconds('run'), 2);
}
