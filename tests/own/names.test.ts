import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { classOf, compareIn, inFolder } from '../support/class';
import { folderWith, kataref, katarefJson, read } from '../support/kataref';
import { kataWith } from '../support/own-kata';
import { example } from '../support/solutions';
import { HAS } from '../support/tools';

const JAR_YAML = `given:
  a jar: jar = Jar()
when:
  I add {n}: jar.add(n)
  I shake it: jar.shake_well()
then:
  its size is {expected}: jar.size
  it holds {expected}: jar.total
`;
const JAR_SCENARIOS = [
  'Given a jar; When I add 5; And I shake it; Then it holds 6',
  'Given a jar; When I add 5; Then its size is 1',
];
const JAR = `class Jar:
    def __init__(self): self.total, self._size = 0, 0
    def add(self, n): self.total += n; self._size += 1
    def shake_well(self): self.total += 1
    def size(self): return self._size
`;

/** Each has constants that are named as its members. MORE stands for its public size. */
const JARS = {
  python: [
    'jar.py',
    `class Jar:
    ADD, SHAKE_WELL, SIZE, TOTAL = "add", "shake", 1, 0
    def __init__(self): self._total, self._size = 0, 0
    def Add(self, n): self._total += n; self._size += 1
    def shakeWell(self): self._total += 1
    MORE`,
    'def get_size(self): return self._size',
  ],
  java: [
    'Jar.java',
    `class Jar {
  public static final int SIZE = 1, TOTAL = 0;
  private int total, size;
  void Add(int n) { total = -1; }
  void add(int n) { total += n; size++; }
  void shakeWell() { total++; }
  MORE }`,
    'int getSize() { return size; }',
  ],
  node: [
    'jar.ts',
    `class Jar {
  ADD = 'add'; SHAKE_WELL = 'shake'; SIZE = 1; TOTAL = 0;
  _total = 0; private size = 0;
  Add(n: number) { this._total += n; this.size++; }
  shakeWell() { this._total++; }
  MORE }`,
    'getSize() { return this.size; }',
  ],
};

it.for(Object.entries(JARS))(
  'in %s, a constant hides no member, and a private field stands for a field but not for a method',
  async ([language, [file, text, size]], { skip }) => {
    skip(!HAS[language] || !HAS.python);
    const { judge } = kataWith(JAR_YAML, JAR_SCENARIOS, {
      'k/solution/jar.py': JAR,
      [`whole/${file}`]: text.replace('MORE', size),
      [`lacking/${file}`]: text.replace('MORE', ''),
    });
    const [whole, lacking] = await Promise.all([judge('whole'), judge('lacking')]);
    expect(whole.verdicts, whole.output).toEqual(['passed', 'passed']);
    expect(lacking.verdicts).toEqual(['passed', 'not-run']);
    expect(lacking.stdout).toMatch(/Jar has no method size\. .* the field _?size does not count/);
  },
);

describe.skipIf(!HAS.python)('in Python', () => {
  it('a handout asks for the same public methods as the kata', async () => {
    const [, text] = JARS.python;
    const { cwd } = kataWith(JAR_YAML.replace('jar.total', 'jar.total()'), JAR_SCENARIOS, {
      'k/solution/jar.py': JAR,
      'code/jar.py': text.replace('MORE', ''),
    });
    await kataref(['init', 'k', 'out', '--lang', 'python'], { cwd });
    const { verdicts } = await katarefJson(['run', 'out/k', '--impl', 'code'], { cwd });
    expect(verdicts).toEqual(['passed', 'not-run']);
  });

  it('an operator is not the method of a like name', async () => {
    const add = 'class Bag:\n    def add(self, x): return "method"\n';
    const { judge } = kataWith(
      'given:\n  a bag: b = Bag()\nthen:\n  plus gives {expected}: b.__add__(1)',
      ['Given a bag; Then plus gives operator'],
      { 'both/b.py': `${add}    def __add__(self, x): return "operator"`, 'one/b.py': add },
    );
    expect((await judge('both')).verdicts).toEqual(['passed']);
    expect((await judge('one')).verdicts).toEqual(['not-run']);
  });

  it('of two files with the class, the one that is named for it is judged, and equals get no mark', async () => {
    const draft = JAR.replace('+= n', '+= 0');
    const { cwd } = kataWith(
      `${JAR_YAML}mistakes:\n  m:\n    replace: ["+= n", "-= n"]`,
      JAR_SCENARIOS,
      {
        'k/solution/pantry.py': JAR,
      },
    );
    const folder = folderWith(
      classOf({
        ana: { 'Jar.py': JAR, 'HalfwayReport.py': draft },
        ben: { 'pantry.py': JAR, 'draft.py': draft },
        cat: { 'mine.py': JAR, 'first.py': 'class Jar:\n    def add(self, n): pass' },
        dan: { 'one.py': JAR, 'two.py': draft },
        eve: { 'jar.py': 'class Jar: pass', 'my_jar.py': JAR },
        fay: { 'jar.py': JAR, 'old/jar.py': draft },
      }),
    );
    const { grades, out, output } = await compareIn(path.join(cwd, 'k'), folder);
    expect(Object.values(grades).map(({ score }) => score)).toEqual([
      '100',
      '100',
      '100',
      '',
      '100',
      '100',
    ]);
    expect(read(out, 'feedback/ana.html')).toContain(
      'Judged: Jar in Jar.py, and not in HalfwayReport.py.',
    );
    expect(output).toMatch(/^Could not be judged.*\n +dan: More than one file/);
  });

  it('a built-in kata prefers the file with its own name', async () => {
    const board = example('mancala/python/mancala.py');
    const impl = folderWith({
      'mancala.py': board,
      'mancala_with_gui.py': `import tkinter_\n${board}`,
    });
    const { code, stdout } = await kataref(['run', 'mancala', '--impl', impl]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('not in mancala_with_gui.py')]);
  });
});

const TEXT_YAML =
  'then:\n  shouting {s} gives {expected}: shout(s)\n  hushing {s} gives {expected}: hush(s)';
const TEXT_SCENARIOS = ['Then shouting a gives A; And hushing A gives a'];

const FUNCTIONS = [
  [
    'java',
    'a private helper in the file that is named as the kata',
    {
      'K.java':
        'class K { private static String shout(String s) { return ""; } static String hush(String s) { return s.toLowerCase(); } }',
      'Loud.java':
        'class Loud { static String shout(String s) { return s.toUpperCase(); } static String hush(String s) { return s.toLowerCase(); } }',
    },
  ],
  [
    'python',
    'a method with the name of a function that is assigned',
    {
      'k.py': 'shout = str.upper\nhush = str.lower',
      'gui.py': 'class Window:\n    def shout(self, s): pass',
    },
  ],
  [
    'python',
    "another file's function of the same name",
    {
      'k.py': 'def shout(s): return s.upper()',
      'other.py': 'def shout(): pass\ndef hush(s): return s.lower()',
    },
  ],
  [
    'python',
    'methods',
    {
      'a.py':
        'class Solution:\n    def shout(self, s): return s.upper()\n    def hush(self, s): return s.lower()',
    },
  ],
  [
    'java',
    'a private namesake in Main, and methods',
    {
      'Main.java': 'public class Main { private static void shout() {} }',
      'Hw.java':
        'class Hw { String shout(String s) { return s.toUpperCase(); } String hush(String s) { return s.toLowerCase(); } }',
    },
  ],
  [
    'node',
    "another file's function of the same name",
    {
      'a.js': 'function hush() {}\nfunction shout(s) { return s.toUpperCase(); }',
      'k.js': 'function hush(s) { return s.toLowerCase(); }',
    },
  ],
  [
    'node',
    'methods',
    {
      'a.js':
        'class A { shout(s) { return s.toUpperCase(); } hush(s) { return s.toLowerCase(); } }',
    },
  ],
] as const;

it.for(FUNCTIONS)(
  'in %s, functions are found despite %s',
  async ([language, , files], { skip }) => {
    skip(!HAS[language]);
    const { verdicts, output } = await kataWith(
      TEXT_YAML,
      TEXT_SCENARIOS,
      inFolder('code', files),
    ).judge();
    expect(verdicts, output).toEqual(['passed']);
  },
);
