import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { classOf, compareIn } from '../support/class';
import { folderWith, inRepo, kataref, katarefJson, read } from '../support/kataref';
import { featureOf } from '../support/own-kata';
import { SHELF_FEATURE, SHELF_YAML, SHELVES } from '../support/shelves';
import { changed } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const LANGUAGES = Object.entries(SHELVES).filter(([language]) => HAS[language]);

const shelfIn = ({ file, solution }, more = {}) =>
  folderWith({
    'kata.yaml': SHELF_YAML,
    'features/a.feature': SHELF_FEATURE,
    [`solution/${file}`]: solution,
    ...more,
  });

describe.for(LANGUAGES)('a %s solution', SLOW, ([, model]) => {
  it.for(LANGUAGES)(
    'clears right %s code, and finds the fault in wrong code',
    async ([, { file, right }]) => {
      const kata = shelfIn(model);
      const cwd = folderWith({
        [`right/${file}`]: right,
        [`wrong/${file}`]: changed(right, '>= number', '> number'),
      });
      const [passes, isCleared, found] = await Promise.all([
        kataref(['run', kata, '--impl', 'right'], { cwd }),
        katarefJson(['hunt', kata, '--impl', 'right'], { cwd }),
        katarefJson(['hunt', kata, '--impl', 'wrong', '--save', 'found.feature'], { cwd }),
      ]);
      expect([passes.code, isCleared.code], passes.output + isCleared.output).toEqual([0, 0]);
      expect(isCleared.tried.moves).toBeGreaterThan(1_000);
      expect(found.findings).toMatchObject([
        { moves: [expect.stringMatching(/^(\d) goes into \[\1\] at 0$/)] },
      ]);
      // A failure says whether the solution passes the scenario.
      const { verdicts, stdout } = await katarefJson(
        ['run', kata, 'found.feature', '--impl', 'wrong'],
        { cwd },
      );
      expect([verdicts, stdout]).toEqual([
        ['failed'],
        expect.stringContaining('The reference passes'),
      ]);
    },
  );

  it('puts a scenario outside the assignment by its assert, and is not quoted', async () => {
    const kata = shelfIn(model, { 'outside.feature': featureOf('Then 5 goes into [7, 2] at 1') });
    const { code, scenarios } = await katarefJson([
      'run',
      kata,
      path.join(kata, 'outside.feature'),
    ]);
    expect([code, scenarios[0].verdict]).toEqual([2, 'invalid']);
    expect(scenarios[0].message).toMatch(
      /outside the assignment: an assert in the solution fails\.$/,
    );
  });
});

const VALUES_YAML = `then:
  '{a} doubled is {expected}': doubled(a)
  the keys of {counts} are {expected}: keys_of(counts)
  '{words} counted are {expected}': counted(words)
  after {light} comes {expected}: next_light(light)
  half of {a} is {expected}: half(a)
  the ends of {grid} are {expected}: ends(grid)
  '{numbers} reversed in place is {expected}':
    - items = numbers
    - reverse(items)
    - items
`;
const VALUES_FEATURE = featureOf(
  'Then 4611686018427387903 doubled is 9223372036854775806',
  'Then the keys of {"b": 1, "a": 2} are {"a", "b"}',
  'Then ["a  b", "é", "a  b"] counted are {"é": 1, "a  b": 2}',
  'Then after red comes GREEN',
  'Then half of 1 is 0.5000001',
  'Then the ends of [[1, 2], [3, 4]] are (1, 4)',
  'Then [1, 2, 3] reversed in place is [3, 2, 1]',
  'Then 4611686018427387903 doubled is 9223372036854775807',
  'Then half of 4 is "2"',
);
const VALUES = {
  python: [
    'a.py',
    `import collections, enum
Light = enum.Enum("Light", "RED GREEN")
def doubled(a): return 2 * a
def keys_of(counts): return set(counts)
def counted(words): return collections.Counter(words)
def next_light(light: Light): return Light(3 - light.value)
def ends(grid): return grid[0][0], grid[-1][-1]
def reverse(items): items.reverse()
class Tools:
    @staticmethod
    def half(a): return a / 2`,
  ],
  java: [
    'A.java',
    `import java.util.*;
enum Light { RED, GREEN }
class Tools { static double half(double a) { return a / 2; } }
class A {
  static long doubled(long a) { return 2 * a; }
  static Set<String> keysOf(Map<String, Long> counts) { return counts.keySet(); }
  static Map<String, Integer> counted(String... words) {
    Map<String, Integer> all = new HashMap<>();
    for (String word : words) all.merge(word, 1, Integer::sum);
    return all;
  }
  static Light nextLight(Light light) { return Light.values()[1 - light.ordinal()]; }
  static int[] ends(List<int[]> grid) { return new int[] { grid.get(0)[0], grid.get(1)[1] }; }
  static void reverse(int[] items) { int first = items[0]; items[0] = items[2]; items[2] = first; }
}`,
  ],
  node: [
    'a.ts',
    `enum Light { Red, Green }
export const doubled = (a: bigint) => 2n * a;
export function keysOf(counts: Map<string, number>) { return new Set(counts.keys()); }
export function counted(words: string[]) {
  return words.reduce((all, word) => ({ ...all, [word]: (all[word] ?? 0) + 1 }), {} as Record<string, number>);
}
export function nextLight(light: Light): Light { return 1 - light; }
export function* ends(grid: number[][]) { yield grid[0][0]; yield grid[1][1]; }
export function reverse(items: number[]) { items.reverse(); }
export class Tools { static half(a: number) { return a / 2; } }`,
  ],
  scala: [
    'A.scala',
    `object A {
  def doubled(a: Long): Long = 2 * a
  def keysOf(counts: Map[String, Int]): Set[String] = counts.keySet
  def counted(words: List[String]): Map[String, Int] = words.groupBy(identity).map(pair => (pair._1, pair._2.size))
  def nextLight(light: String): Option[String] = Some("GREEN")
  def half(a: Double): Double = a / 2
  def ends(grid: List[List[Int]]): (Int, Int) = (grid.head.head, grid.last.last)
  def reverse(items: Array[Int]): Unit = items.reverse.copyToArray(items)
}`,
  ],
};

it.for(Object.entries(VALUES))(
  '%s takes and gives every kind of value',
  SLOW,
  async ([language, [file, text]], { skip }) => {
    skip(!HAS[language]);
    const cwd = folderWith({
      'k/kata.yaml': VALUES_YAML,
      'k/features/a.feature': VALUES_FEATURE,
      [`code/${file}`]: text,
    });
    const { verdicts, output } = await katarefJson(['run', 'k', '--impl', 'code'], { cwd });
    expect(verdicts, output).toEqual([...Array(7).fill('passed'), 'failed', 'failed']);
  },
);

it.skipIf(!HAS.python)(
  'a --command takes part through version 2, and one of version 1 is told so',
  async () => {
    const cwd = folderWith({
      'k/kata.yaml': "then:\n  '{a} doubled is {expected}': doubled(a)",
      'k/features/a.feature': featureOf('Then 2 doubled is 4', 'Then 2 doubled is 5'),
      'program.py': `import json, sys
for line in sys.stdin:
    request = json.loads(line)
    results = [{"value": 2 * args[0]} for verb, name, args in request.get("do", [])]
    print(json.dumps({"id": request["id"], "protocol": int(sys.argv[1]), "results": results}), flush=True)`,
    });
    const run = (version) =>
      katarefJson(['run', 'k', '--command', `python3 program.py ${version}`], { cwd });
    expect((await run(2)).verdicts).toEqual(['passed', 'failed']);
    expect((await run(1)).stdout).toContain('speaks protocol 1, and this kata needs 2');
  },
);

it.skipIf(!HAS.python || !HAS.java).for(['bowling', 'lists'])(
  'the %s example gives its other right solution full marks',
  SLOW,
  async (name) => {
    const [kata, right] = [name, `submissions/${name}`].map((folder) =>
      inRepo('examples/own-katas', folder),
    );
    const { grades } = await compareIn(kata, '--impl', `ana=${right}`);
    expect(grades.ana).toMatchObject({ score: '100', faults_found: '0' });
    expect(Number(grades.ana.known_mistakes)).toBeGreaterThanOrEqual(5);
  },
);

it.skipIf(!HAS.python)('a listed mistake names a fault in another language', async () => {
  const kata = inRepo('examples/own-katas/bowling');
  const right = read(inRepo('examples/own-katas/submissions/bowling/bowling.ts'));
  const folder = folderWith(
    classOf({
      ana: { 'a.ts': changed(right, 'pins > this.standing', 'pins > 10') },
      ben: { 'b.ts': changed(right, '? 1 : 2', '? 1 : 1') },
    }),
  );
  const { grades } = await compareIn(kata, folder);
  expect(grades.ben.mistakes).toBe('gives a strike only one roll as a bonus');
  expect(grades.ana.faults_found).not.toBe('0');
});

it.concurrent.for(Object.entries(VALUES).slice(0, 3))(
  "only the spelling of a %s solution's own enum is valid, since right code may use text",
  SLOW,
  async ([language, [file, text]], { skip }) => {
    skip(!HAS[language]);
    const [red, green] = language === 'node' ? ['Red', 'Green'] : ['RED', 'GREEN'];
    const steps = [
      `${red} comes ${green}`,
      `red comes ${green}`,
      `Blue comes ${green}`,
      `${red} comes green`,
    ];
    const cwd = folderWith({
      'k/kata.yaml': VALUES_YAML,
      [`k/solution/${file}`]: text,
      'a.feature': featureOf(...steps.map((step) => `Then after ${step}`)),
    });
    const { verdicts, scenarios } = await katarefJson(['run', 'k', 'a.feature'], { cwd });
    expect(verdicts).toEqual(['passed', 'invalid', 'invalid', 'failed']);
    expect(scenarios[2].message).toContain(`Blue is not one of: ${red}, ${green}.`);
  },
);
