import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { range } from '../src/support/collections';
import { seededRandom } from '../src/support/random';
import { kataref, report, SCRATCH, secondsOf, write } from './measure';
import type { Fault } from './submissions';

const STUDENTS = 100;
const CASES_A_FUNCTION = 10;
const AT_A_TIME = '2';
/** Debian's, which has python3-pytest and python3-hypothesis. kataref is given the same one. */
const PYTHON_FOLDER = '/usr/bin';
const PYTHON = path.join(PYTHON_FOLDER, 'python3');

const SOLUTION = `def top_k(numbers, k):
    return sorted(numbers, reverse=True)[:k]


def without_repeats(numbers):
    firsts = []
    for number in numbers:
        if number not in firsts:
            firsts.append(number)
    return firsts


def count_below(limit, numbers):
    return len([number for number in numbers if number < limit])
`;

const FAULTS: Fault[] = [
  ['sorted(numbers,', 'sorted(set(numbers),'],
  ['[:k]', '[: k or 1]'],
  ['not in firsts', 'not in firsts[-1:]'],
  ['number < limit', 'number <= limit'],
];

const KATA = `then:
  the top {k} of {numbers} are {expected}: top_k(numbers, k)
  without repeats, {numbers} is {expected}: without_repeats(numbers)
  below {limit}, {numbers} has {expected}: count_below(limit, numbers)
mistakes:
  keeps the smallest:
    replace: ['reverse=True', 'reverse=False']
hunt:
  k: 0..5
  limit: -9..9
  numbers: { list: -9..9, length: 0..8 }
`;

const PROPERTIES = `import lists, model
from hypothesis import given, settings, strategies as st

numbers = st.lists(st.integers(-9, 9), max_size=8)
thorough = settings(max_examples=500, database=None, deadline=None, derandomize=True)

@thorough
@given(numbers, st.integers(0, 5))
def test_top_k(some, k): assert lists.top_k(some[:], k) == model.top_k(some, k)

@thorough
@given(numbers)
def test_without_repeats(some): assert lists.without_repeats(some[:]) == model.without_repeats(some)

@thorough
@given(st.integers(-9, 9), numbers)
def test_count_below(limit, some): assert lists.count_below(limit, some[:]) == model.count_below(limit, some)
`;

/** Each as a Gherkin step and as an assertion. */
function cases(): { step: string; assertion: string }[] {
  const random = seededRandom(3);
  const upTo = (most: number) => Math.floor(random() * (most + 1));
  const list = (numbers: number[]) => `[${numbers.join(', ')}]`;
  return range(1, CASES_A_FUNCTION).flatMap(() => {
    const numbers = range(1, upTo(8)).map(() => upTo(18) - 9);
    const [given, k, limit] = [list(numbers), upTo(5), upTo(18) - 9];
    const top = list(numbers.toSorted((a, b) => b - a).slice(0, k));
    const firsts = list([...new Set(numbers)]);
    const below = numbers.filter((number) => number < limit).length;
    return [
      { step: `the top ${k} of ${given} are ${top}`, assertion: `top_k(${given}, ${k}) == ${top}` },
      {
        step: `without repeats, ${given} is ${firsts}`,
        assertion: `without_repeats(${given}) == ${firsts}`,
      },
      {
        step: `below ${limit}, ${given} has ${below}`,
        assertion: `count_below(${limit}, ${given}) == ${below}`,
      },
    ];
  });
}

function writeAll(): string[] {
  const all = cases();
  const scenarios = all.map(({ step }, at) => `Scenario: case ${at}\nThen ${step}\n`);
  const tests = all.map(({ assertion }, at) => `def test_${at}(): assert lists.${assertion}\n`);
  write('peers/kata/kata.yaml', KATA);
  write('peers/kata/solution/lists.py', SOLUTION);
  write('peers/kata/features/lists.feature', `Feature: lists\n${scenarios.join('')}`);
  write('peers/tests/model.py', SOLUTION);
  write('peers/tests/test_cases.py', `import lists\n${tests.join('')}`);
  write('peers/tests/test_properties.py', PROPERTIES);
  return range(0, STUDENTS - 1).map((index) => {
    const [right, wrong] = index % 3 === 0 ? ['', ''] : FAULTS[index % FAULTS.length];
    const source = `${SOLUTION.replace(right, wrong)}# ${index}\n`;
    return path.dirname(write(`peers/class/student${index}/lists.py`, source));
  });
}

/** One pytest process for each student. It exits with 1 where a test fails, and anything else is a fault of ours. */
function pytest(students: string[], ...args: string[]): number {
  const script = `PYTHONPATH="$0" ${PYTHON} -m pytest -q -p no:cacheprovider ${args.join(' ')}; [ $? -le 1 ]`;
  return secondsOf(() => {
    const { status } = spawnSync('xargs', ['-0', '-n', '1', '-P', AT_A_TIME, 'sh', '-c', script], {
      cwd: path.join(SCRATCH, 'peers/tests'),
      input: students.join('\0'),
      stdio: ['pipe', 'ignore', 'inherit'],
    });
    if (status !== 0) throw new Error(`pytest ${args.join(' ')} did not run`);
  });
}

export function benchmarkPeers(): void {
  if (spawnSync(PYTHON, ['-c', 'import pytest, hypothesis']).status !== 0)
    return console.log('peers: left out. Install python3-pytest and python3-hypothesis.');
  const students = writeAll();
  const [kata, folder] = ['kata', 'class'].map((name) => path.join(SCRATCH, 'peers', name));
  const env = { ...process.env, PATH: `${PYTHON_FOLDER}${path.delimiter}${process.env.PATH}` };
  const compare = (...options: string[]) =>
    kataref(
      ['compare', kata, folder, '--out', `${folder}-report`, '--jobs', AT_A_TIME, ...options],
      0,
      1,
      env,
    ).seconds;
  const plain = pytest(students, '-p', 'no:hypothesispytest', 'test_cases.py');
  report('pytest for each student, seconds', plain);
  report('compare --no-hunt / pytest', compare('--no-hunt') / plain);
  const withHypothesis = pytest(students, 'test_cases.py', 'test_properties.py');
  report('pytest with Hypothesis for each student, seconds', withHypothesis);
  report('compare / pytest with Hypothesis', compare() / withHypothesis);
}
