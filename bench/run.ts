import { writeLine } from '../src/katas/built-in/mancala/lines/scenario-file';
import { randomCases } from './cases';
import { kataref, report, SCRATCH, write } from './measure';

export function benchmarkRun(): void {
  const right = randomCases(10_000, 1);
  const wrong = right.map((one) => ({ ...one, bins: one.bins.with(6, 99) }));
  const reports = ['json', 'junit', 'html'].flatMap((kind) => [
    `--${kind}`,
    `${SCRATCH}/out.${kind}`,
  ]);
  const measure = (cases: typeof right, exitCode: number) =>
    kataref(
      ['run', 'mancala', write('lines.txt', cases.map(writeLine).join('\n')), ...reports],
      exitCode,
    );

  const passing = measure(right, 0);
  const failing = measure(wrong, 1);
  report('run: 10,000 passing lines, seconds', passing.seconds);
  report('run: 10,000 failing / 10,000 passing', failing.seconds / passing.seconds, 2);
  report('run: 10,000 failing, peak MB', failing.megabytes, 500);
  report(
    'run: 10,000 / 1,000 passing',
    passing.seconds / measure(right.slice(0, 1_000), 0).seconds,
    10,
  );
  report(
    'run: 10,000 / 1,000 failing',
    failing.seconds / measure(wrong.slice(0, 1_000), 1).seconds,
    10,
  );
}
