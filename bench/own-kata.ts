import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeFeature } from '../src/scenarios/write-gherkin';
import { range } from '../src/support/collections';
import { seededRandom } from '../src/support/random';
import { writeClass } from './compare';
import { kataref, report, ROOT, SCRATCH, write } from './measure';
import type { Fault } from './submissions';

const STUDENTS = 100;
const SCENARIOS_EACH = 20;
const EXAMPLES = path.join(ROOT, 'examples/own-katas');

/** Changes to the solution. Three are listed mistakes, and the rest are not. */
const FAULTS: Fault[] = [
  ['sum(first_two) == PINS', 'False'],
  ['return 1 + 2', 'return 1 + 1'],
  ['raise GameOver', 'pass'],
  ['FRAMES = 10', 'FRAMES = 11'],
  ['pins > self._standing', 'pins >= self._standing > 0 < pins < PINS or pins > self._standing'],
  ['sum(first_two) == PINS', 'sum(first_two) == PINS and first_two[0] > 0'],
  ['self._standing == 0 or', 'self._standing == 0 or pins == 0 or'],
];

/** Frames at random, as many rolls as the Mancala class has moves, and the score that the rules give. */
function randomGame(name: string, random: () => number) {
  const frames = range(1, 9).map(() => {
    const first = Math.floor(random() * 11);
    return first === 10 ? [first] : [first, Math.floor(random() * (11 - first))];
  });
  const rolls = [...frames.flat(), 4, 3];
  const sum = (some: number[]) => some.reduce((total, pins) => total + pins, 0);
  const bonuses = frames.map((frame, at) => {
    const next = frames.slice(0, at + 1).flat().length;
    return sum(frame) === 10 ? sum(rolls.slice(next, next + 3 - frame.length)) : 0;
  });
  const steps = [
    { keyword: 'Given' as const, text: 'a new game' },
    { keyword: 'When' as const, text: `I roll [${rolls.join(', ')}] in turn` },
    { keyword: 'Then' as const, text: `the score is ${sum(rolls) + sum(bonuses)}` },
  ];
  return { name, steps };
}

function writeBowlingClass(): string {
  const solution = readFileSync(path.join(EXAMPLES, 'bowling/solution/bowling.py'), 'utf8');
  const random = seededRandom(3);
  for (const index of range(0, STUDENTS - 1)) {
    const [right, wrong] = index % 3 === 0 ? ['', ''] : FAULTS[index % FAULTS.length];
    if (!solution.includes(right)) throw new Error(`The solution has no ${right}`);
    write(`bowlers/student${index}/bowling.py`, `${solution.replace(right, wrong)}# ${index}\n`);
    const games = range(1, SCENARIOS_EACH).map((number) => randomGame(`game ${number}`, random));
    write(`bowlers/student${index}/games.feature`, writeFeature('games', games));
  }
  return path.join(SCRATCH, 'bowlers');
}

export function benchmarkOwnKata(): void {
  const compare = (kata: string, folder: string) =>
    kataref(['compare', kata, folder, '--out', `${folder}-report`], 0, 1).seconds;
  const mancala = compare('mancala', writeClass('class', STUDENTS, SCENARIOS_EACH).folder);
  const bowling = compare(path.join(EXAMPLES, 'bowling'), writeBowlingClass());
  report('compare: a class on Python bowling / on Mancala', bowling / mancala, 1.5);

  for (const name of ['bowling', 'lists']) {
    const kata = path.join(EXAMPLES, name);
    const check = ['check', kata, path.join(kata, 'features')];
    kataref(check, 0, 1);
    report(
      `a second check of ${name} / run`,
      kataref(check).seconds / kataref(['run', kata]).seconds,
      3,
    );
  }
}
