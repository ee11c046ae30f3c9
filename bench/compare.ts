import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { caseStep, writeLine } from '../src/katas/built-in/mancala/lines/scenario-file';
import type { LineCase } from '../src/katas/built-in/mancala/outcomes';
import { writeFeature } from '../src/scenarios/write-gherkin';
import { chunks, range } from '../src/support/collections';
import { randomCases } from './cases';
import { execute, kataref, report, SCRATCH, secondsOf, write } from './measure';
import { FAULTS, JAVA_FAULTS, javaBoard, pythonBoard, type Fault } from './submissions';

const STUDENTS = 100;
const CUCUMBER_SAMPLE = 3;

const asGherkin = (cases: LineCase[]) =>
  writeFeature(
    'cases',
    cases.map((one) => ({ name: one.comment, steps: [caseStep(one)] })),
  );

/** A class in which two submissions in three are faulty. No two files are the same. */
export function writeClass(
  name: string,
  students: number,
  casesEach: number,
  { java = false, gherkin = false, everyTwentieth = undefined as Fault | undefined } = {},
) {
  const cases = randomCases(students * casesEach, 3);
  chunks(cases, casesEach).forEach((own, index) => {
    const folder = `${name}/student${String(index + 1).padStart(3, '0')}`;
    const faults = java ? JAVA_FAULTS : FAULTS;
    const usual = index % 3 === 0 ? undefined : faults[index % faults.length];
    const fault = (index % 20 === 10 && everyTwentieth) || usual;
    if (java) write(`${folder}/MancalaBoard.java`, `${javaBoard(fault)}// ${index}\n`);
    else write(`${folder}/mancala.py`, `${pythonBoard(fault)}# ${index}\n`);
    if (gherkin) write(`${folder}/cases.feature`, asGherkin(own));
    else write(`${folder}/scenarios.txt`, own.map(writeLine).join('\n'));
  });
  return { folder: path.join(SCRATCH, name), cases };
}

export function benchmarkCompare(): void {
  const compare = (folder: string, ...options: string[]) =>
    kataref(['compare', 'mancala', folder, '--out', `${folder}-report`, ...options], 0, 1);
  const { folder, cases } = writeClass('class', STUDENTS, 20);

  // By its real path: a version manager's shim would flatter us.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
    encoding: 'utf8',
  }).trim();
  const json = write('cases.json', JSON.stringify(cases));
  const bareLoop = () =>
    range(1, STUDENTS).forEach((n) =>
      execute(python, [
        '-B',
        'bench/bare_loop.py',
        `${folder}/student${String(n).padStart(3, '0')}`,
        json,
      ]),
    );
  // Each round times all three, so that a change in the machine's pace touches them alike.
  const rounds = range(1, 3).map(() => ({
    bare: secondsOf(bareLoop),
    unhunted: compare(folder, '--no-hunt').seconds,
    hunted: compare(folder).seconds,
  }));
  const median = (of: (round: (typeof rounds)[number]) => number) =>
    rounds.map(of).sort((a, b) => a - b)[1];
  const bare = median((round) => round.bare);
  const feature = write('all.feature', asGherkin(cases));
  const cucumber = secondsOf(() =>
    range(1, CUCUMBER_SAMPLE).forEach(() => execute('node_modules/.bin/cucumber-js', [feature])),
  );
  report('(a) bare Python loop over 200,000 cells, seconds', bare);
  report(
    '(b) stock Cucumber once an implementation / (a)',
    (cucumber * STUDENTS) / CUCUMBER_SAMPLE / bare,
  );

  report(
    'compare --no-hunt / (a)',
    median((round) => round.unhunted / round.bare),
    1.1,
  );
  report(
    'compare / (a)',
    median((round) => round.hunted / round.bare),
    2,
  );
  const tenfold = compare(writeClass('tenfold', STUDENTS, 200).folder, '--no-hunt');
  report(
    'compare --no-hunt: 2,000,000 cells / 200,000',
    tenfold.seconds / median((round) => round.unhunted),
    10,
  );
  report('compare --no-hunt: 2,000,000 cells, peak MB', tenfold.megabytes, 1_000);
  report(
    'compare --no-hunt, Gherkin scenarios / (a)',
    compare(writeClass('gherkin', STUDENTS, 20, { gherkin: true }).folder, '--no-hunt').seconds /
      bare,
  );
  report(
    'compare --no-hunt, Java class / (a)',
    compare(writeClass('java', STUDENTS, 20, { java: true }).folder, '--no-hunt').seconds / bare,
    2.8,
  );
}
