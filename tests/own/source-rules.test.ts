import { describe, expect, it } from 'vitest';
import { CONSTRUCTS } from '../../src/model/source-rule';
import { SubmittedSource } from '../../src/submissions/submitted-source';
import { compareIn } from '../support/class';
import { folderWith, read } from '../support/kataref';
import { featureOf, kataWith } from '../support/own-kata';
import { canRun, inC, inCpp, inMain, markAll } from '../support/programs';
import { HAS, SLOW } from '../support/tools';

/** The line at which the code breaks the rule, or "kept". A rule is written as in "least lacks min". */
async function judge(files, rule: string) {
  const [subject, verb, what] = rule.split(' ');
  const isProgram = subject === 'program';
  const signature = isProgram
    ? { classes: {}, programs: ['main'] }
    : { classes: {}, functions: ['least'] };
  const source = new SubmittedSource({ path: folderWith(files) }, { signature });
  const isRequired = verb === 'uses';
  const result = await source.answer([
    'inspect',
    {
      subject: subject === 'least' ? 'function' : subject,
      names: [isProgram ? 'main' : 'least'],
      usage: CONSTRUCTS.includes(what) ? { construct: what } : { name: what },
      isRequired,
    },
  ]);
  if (result.missing) return result.missing;
  const { isUsed, at } = result.value;
  return isUsed === isRequired ? 'kept' : `${at.file}:${at.line}`;
}

const py = (body: string, after = '') => ({ 'a.py': `def least(xs):\n    ${body}\n${after}` });
const js = (body: string, after = '') => ({ 'a.js': `function least(xs) {\n${body} }\n${after}` });
const java = (body: string, after = '', imports = '') => ({
  'A.java': `${imports}class A { static int least(List<Integer> xs) {\n${body} }\n${after} }`,
});

it.for([
  ['a call', py('return min(xs)'), 'least lacks min', 'a.py:2'],
  ['a comment and text', py('return "min(xs)"  # min(xs)'), 'code lacks min', 'kept'],
  ['a call inside an f-string', py('return f"{min(xs)}"'), 'code lacks min', 'a.py:2'],
  ['a variable', py('min = xs[0]\n    return min'), 'code lacks min', 'kept'],
  ['a loop variable', py('for i, min in xs: return min'), 'code lacks min', 'kept'],
  ['a parameter', py('return f(xs)', 'def f(min): return min'), 'code lacks min', 'kept'],
  ['a keyword argument', py('return dict(min=3)'), 'code lacks min', 'kept'],
  ['a field', py('xs.min = 1\n    return xs.min'), 'code lacks min', 'kept'],
  [
    "another function's variable",
    py('return min(xs)', 'def f(min): pass'),
    'code lacks min',
    'a.py:2',
  ],
  ['an own function', py('return min(xs)', 'def min(xs): return xs[0]'), 'code lacks min', 'kept'],
  ['an alias', py('f = min\n    return f(xs)'), 'least lacks min', 'a.py:2'],
  ['a global alias', py('return f(xs)', 'f = min'), 'least lacks min', 'a.py:3'],
  ['a method', py('xs.sort()'), 'least lacks sort', 'a.py:2'],
  [
    'a method beside an own function',
    py('sort(xs)', 'def sort(xs):\n    xs.sort()'),
    'least lacks sort',
    'a.py:4',
  ],
  ['a method beside a variable', py('sort = 1\n    xs.sort()'), 'least lacks sort', 'a.py:3'],
  [
    'an own method',
    py('S().sort(xs)', 'class S:\n    def sort(self, xs): pass'),
    'code lacks sort',
    'kept',
  ],
  [
    "a list's method in an own one",
    py('S().sort(xs)', 'class S:\n    def sort(self, xs): xs.sort()'),
    'least lacks sort',
    'a.py:4',
  ],
  [
    'a renamed import',
    py('return top(1, xs)', 'from heapq import nsmallest as top'),
    'least lacks nsmallest',
    'a.py:2',
  ],
  [
    'the module of a renamed import',
    py('return h.nsmallest(1, xs)', 'import heapq as h'),
    'least lacks heapq',
    'a.py:2',
  ],
  [
    'a dotted name',
    py('return nsmallest(1, xs)', 'from heapq import *'),
    'least lacks heapq.nsmallest',
    'a.py:2',
  ],
  ['a helper', py('return f(xs)', 'def f(xs): return min(xs)'), 'least lacks min', 'a.py:3'],
  [
    'a function that it does not call',
    py('return 1', 'def f(xs): return min(xs)'),
    'least lacks min',
    'kept',
  ],
  [
    'the same, for all the code',
    py('return 1', 'def f(xs): return min(xs)'),
    'code lacks min',
    'a.py:3',
  ],
  [
    'a helper in another file',
    { ...py('return h.f(xs)', 'import h'), 'h.py': 'def f(xs): return min(xs)' },
    'least lacks min',
    'h.py:1',
  ],
  [
    'a name that another file hands on',
    { ...py('return f(xs)', 'from h import *'), 'h.py': 'from builtins import min as f' },
    'least lacks min',
    'a.py:2',
  ],
  [
    'an unused file',
    { ...py('return 1'), 'old.py': 'def f(xs): return min(xs)' },
    'code lacks min',
    'kept',
  ],
  [
    'a test file',
    { ...py('return 1'), 'test_a.py': 'from a import least\nassert least([1]) == min([1])' },
    'code lacks min',
    'kept',
  ],
  [
    'tests in the same file',
    py(
      'return 1',
      'def agrees(xs): return least(xs) == min(xs)\ndef test_it(): assert min([1])\nprint(min([2]))\nif __name__ == "__main__":\n    x = min([3])\n    agrees([1])',
    ),
    'code lacks min',
    'kept',
  ],
  ['a comprehension', py('return [x for x in xs]'), 'least lacks loops', 'a.py:2'],
  ['a comprehension as no for', py('return [x for x in xs]'), 'least lacks for', 'kept'],
  ['a conditional expression', py('return 1 if xs else 2'), 'least lacks if', 'a.py:2'],
  ['recursion', py('return least(xs[1:])'), 'least lacks recursion', 'a.py:2'],
  [
    'recursion in a nested helper',
    py('def go(n): return go(n - 1)\n    return go(3)'),
    'least uses recursion',
    'kept',
  ],
  [
    'mutual recursion',
    py('return f(xs)', 'def f(xs): return least(xs)'),
    'least uses recursion',
    'kept',
  ],
  ['recursion that nothing calls', py('return 1', 'def f(): f()'), 'code uses recursion', 'a.py:1'],
  [
    'recursion through a child',
    py('return xs.depth()', 'class N:\n    def depth(self): return self.left.depth()'),
    'least uses recursion',
    'kept',
  ],
  [
    'a wrapper as no recursion',
    py('S().pop()', 'class S:\n    def pop(self): return self.items.pop()'),
    'least lacks recursion',
    'kept',
  ],
  [
    'a wrapped list',
    py(
      'S().pop()',
      'class S:\n    def __init__(self): self.items = []\n    def pop(self): return self.items.pop()',
    ),
    'least lacks pop',
    'a.py:5',
  ],
  ['Math.min', js('return Math.min(...xs);'), 'least lacks min', 'a.js:2'],
  [
    'a variable in JavaScript',
    js('let min = xs[0]; min = 2; return { min };'),
    'code lacks min',
    'kept',
  ],
  [
    'a member that is taken out',
    js('const { min: m } = Math; return m(...xs);'),
    'least lacks min',
    'a.js:2',
  ],
  ['a chain', js('return [...xs]\n.sort()[0];'), 'least lacks sort', 'a.js:3'],
  ['the class Map as no map', js('return new Map();'), 'least lacks map', 'kept'],
  [
    'an arrow helper',
    js('return f(xs);', 'const f = (xs) => { for (const x of xs); };'),
    'least lacks loops',
    'a.js:3',
  ],
  [
    'a required helper',
    {
      ...js('return f(xs);', "const { g: f } = require('./h');"),
      'h.js': 'exports.g = (xs) => xs.sort();',
    },
    'least lacks sort',
    'h.js:1',
  ],
  [
    'an imported helper',
    {
      'a.ts':
        "import { g as f } from './h.js';\nexport const least = (xs: number[]): number => f(xs);",
      'h.ts': 'export function g(xs: number[]) { return xs ? 1 : 2; }',
    },
    'least lacks if',
    'h.ts:1',
  ],
  [
    'a module of Node',
    js('return fs.existsSync(xs);', "const fs = require('node:fs');"),
    'least lacks fs',
    'a.js:2',
  ],
  [
    'a method of an object',
    js('return util.min(xs);', 'const util = { min(xs) {} };'),
    'code lacks min',
    'kept',
  ],
  [
    'a method on a prototype',
    js('return new S().min();', 'function S() {}\nS.prototype.min = function () {};'),
    'code lacks min',
    'kept',
  ],
  [
    'recursion through exports',
    { 'a.js': 'exports.least = (xs) => exports.least(xs);' },
    'least uses recursion',
    'kept',
  ],
  [
    'a named function expression',
    { 'a.js': 'const least = function go(xs) { return go(xs); };' },
    'least uses recursion',
    'kept',
  ],
  ['an undeclared variable', js('min = xs[0]; return min;'), 'code lacks min', 'kept'],
  [
    'a lambda that is passed by keyword',
    py('return max(xs, key=lambda x: least(x))'),
    'least uses recursion',
    'kept',
  ],
  [
    'a name in a pattern',
    py('match xs:\n        case [min, *rest]: return min'),
    'code lacks min',
    'kept',
  ],
  [
    'a getter as no recursion',
    java('return new A().size();', 'int size; int size() { return this.size; }'),
    'least lacks recursion',
    'kept',
  ],
  [
    'recursion through module.exports',
    { 'a.js': 'module.exports.least = function (xs) { return module.exports.least(xs); };' },
    'least uses recursion',
    'kept',
  ],
  [
    'a test under any name',
    py('return 1', 'def check(): print(least([1]) == min([1]))'),
    'code lacks min',
    'kept',
  ],
  [
    'a variable with brackets, and a limit',
    { 'main.cpp': inCpp('int max(LOW), n; max = numeric_limits<int>::max(); cout << max;') },
    'program lacks max',
    'kept',
  ],
  [
    'Collections.min',
    java('int min = Collections.min(xs); return min;'),
    'least lacks min',
    'A.java:2',
  ],
  [
    'a variable in Java',
    java('int min = 0; for (int x : xs) min = x; return min;'),
    'code lacks min',
    'kept',
  ],
  [
    'a static import',
    java('int min = min(1, 2); return min;', '', 'import static java.lang.Math.min; '),
    'least lacks Math',
    'A.java:2',
  ],
  [
    'a stream',
    java('return xs.stream()\n.sorted().findFirst().get();'),
    'least lacks sorted',
    'A.java:3',
  ],
  [
    'a method reference',
    java('return xs.stream().reduce(Math::min).get();'),
    'least lacks min',
    'A.java:2',
  ],
  [
    'an own method in Java',
    java('return min(1, 2);', 'static int min(int a, int b) { return a; }'),
    'code lacks min',
    'kept',
  ],
  [
    'a whole name',
    java('Arrays.sort(xs); return 1;', '', 'import java.util.*; '),
    'least lacks java.util.Arrays',
    'A.java:2',
  ],
  [
    'an overload as no recursion',
    java('return least(xs, 0);', 'static int least(List<Integer> xs, int at) { return 1; }'),
    'least uses recursion',
    'A.java:1',
  ],
  [
    'a recursive overload',
    java(
      'return least(xs, 0);',
      'static int least(List<Integer> xs, int at) { return least(xs, at + 1); }',
    ),
    'least uses recursion',
    'kept',
  ],
  [
    'a main that tests',
    java('return 1;', 'public static void main(String[] a) { for (;;) Math.min(1, 2); }'),
    'code lacks loops',
    'kept',
  ],
  [
    'a class in another file',
    {
      ...java('return H.f(xs);'),
      'H.java': 'class H { static int f(Object o) { switch (1) { default: } return 1; } }',
    },
    'least lacks if',
    'H.java:1',
  ],
  [
    "a program's main",
    { 'Main.java': inMain('while (true);') },
    'program lacks while',
    'Main.java:3',
  ],
  [
    "a script's top level",
    { 'main.py': 'xs = []\nfor x in xs: print(x)' },
    'program lacks for',
    'main.py:2',
  ],
  [
    'the guard of a script',
    { 'main.py': 'def main(): print(1)\nif __name__ == "__main__":\n    main()' },
    'program lacks if',
    'kept',
  ],
  ['qsort', { 'main.c': inC('qsort(argv, 1, 1, 0);') }, 'program lacks qsort', 'main.c:4'],
  ['a header', { 'main.c': inC('') }, 'program lacks stdlib.h', 'main.c:2'],
  [
    'an own strlen',
    { 'main.c': inC('strlen("");', 'int strlen(char *s) { return 0; }\n') },
    'program lacks strlen',
    'kept',
  ],
  [
    'a prototype',
    { 'main.c': inC('strlen("");', 'int strlen(char *s);\n') },
    'program lacks strlen',
    'main.c:5',
  ],
  [
    'a macro',
    { 'main.c': inC('EVER;', '#define EVER for (;;)\n') },
    'program lacks loops',
    'main.c:3',
  ],
  [
    'what #if 0 leaves out',
    { 'main.c': inC('#if 0\nfor (;;);\n#endif') },
    'program lacks loops',
    'kept',
  ],
  [
    'a second C file',
    { 'main.c': inC('f(1);', 'int f(int n);\n'), 'f.c': 'int f(int n) { return f(n); }' },
    'program uses recursion',
    'kept',
  ],
  [
    'std::sort',
    { 'main.cpp': inCpp('vector<int> v; std::sort(v.begin(), v.end());') },
    'program lacks sort',
    'main.cpp:5',
  ],
  [
    'sort in an open namespace',
    { 'main.cpp': inCpp('vector<int> v; sort(v.begin(), v.end());') },
    'program lacks std::sort',
    'main.cpp:5',
  ],
  [
    'a variable in C++',
    { 'main.cpp': inCpp('int max = 0, n; cin >> max;') },
    'program lacks max',
    'kept',
  ],
])('reads %s', async ([, files, rule, verdict]) => {
  expect(await judge(files, rule)).toBe(verdict);
});

it('asks a person to look at what the parser cannot read, unless that file is unused', async () => {
  const unreadable = 'def f(xs):\n    return xs ?? 1';
  expect(
    await judge({ ...py('return h.f(xs)', 'import h'), 'h.py': unreadable }, 'least lacks min'),
  ).toMatch(/cannot read h.py:2, which need not be a fault.*a person must look/);
  expect(await judge({ ...py('return 1'), 'h.py': unreadable }, 'code lacks min')).toBe('kept');
});

const LEAST = 'then:\n  the least of {xs} is {expected}: least(xs)\n';
const BY_HAND =
  'def least(xs):\n    best = xs[0]\n    for x in xs:\n        if x < best:\n            best = x\n    return best\n';
const RUNS = 'Then the least of [3, 1] is 1';
const NO_MIN = `${RUNS}; And the code does not use "min"`;

describe.runIf(HAS.python)('a rule in a scenario', SLOW, () => {
  const kataOf = (scenarios: string[], files = {}) =>
    kataWith(LEAST, scenarios, { 'k/solution/a.py': BY_HAND, ...files });

  it('fails at the line, and costs only its own scenario', async () => {
    const kata = kataOf([RUNS, NO_MIN], { 'code/a.py': '\ndef least(xs):\n    return min(xs)\n' });
    const { verdicts, causes } = await kata.judge();
    expect(verdicts).toEqual(['passed', 'failed']);
    expect(causes).toMatchObject([
      {
        title: 'The code uses "min"',
        where: [{ file: 'code/a.py', from: 3 }],
        lines: ['    return min(xs)'],
      },
    ]);
  });

  it.for([
    [`${RUNS}; And least does not use loops`, /a.feature:2[^]*least uses a loop \(a.py:3\)/],
    ['Then the code does not use "min"', /an empty file could pass it/],
    [`${RUNS}; And the code does not use min`, /min is not something that code can use/],
    [`${RUNS}; And the code does not use "while"`, /without the quotes/],
    [`${RUNS}; And lest uses loops`, /no function or program "lest". Did you mean least/],
  ])("is refused as the kata's own: %s", async ([scenario, message]) => {
    const { code, stderr } = await kataOf([scenario]).run('check', 'k', '--bundled');
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  it("is for the instructor alone, so a student's tells nothing of the solution", async () => {
    const asking = featureOf(`${RUNS}; And least uses loops`, `${RUNS}; And least uses recursion`);
    const kata = kataOf([RUNS], { 'class/ana/a.feature': asking, 'class/ana/a.py': BY_HAND });
    for (const command of ['check', 'run']) {
      const { verdicts, output } = await kata.run(command, 'k', 'class/ana/a.feature');
      expect([verdicts, output]).toEqual([
        ['invalid', 'invalid'],
        expect.stringContaining("only the instructor's"),
      ]);
    }
    const { out } = await compareIn(`${kata.cwd}/k`, `${kata.cwd}/class`, '--no-hunt');
    const results = JSON.parse(read(out, 'results.json'));
    expect(
      results.scenarios.filter(({ author }) => author === 'ana').map(({ valid }) => valid),
    ).toEqual([false, false]);
    expect((await kata.run('run', 'k', '--scenarios', 'class/ana/a.feature')).verdicts).toEqual([
      'passed',
      'passed',
      'failed',
    ]);
  });

  it('leaves the mark blank where the code runs and the parser cannot read it', async () => {
    const kata = kataOf([RUNS, NO_MIN], {
      'class/newer/a.py':
        'def least(xs):\n    def f():\n        (xs.\n    pop())\n    return (xs.\npop())\n',
      'class/broken/a.py': 'def least(xs)\n    return 1',
    });
    const { grades } = await compareIn(`${kata.cwd}/k`, `${kata.cwd}/class`, '--no-hunt');
    expect([grades.newer.score, grades.broken.score]).toEqual(['', '0']);
  });

  it('holds for whole programs', async () => {
    const programs = {
      byHand: { 'sum.c': inC('int n; scanf("%d", &n); printf("%d\\n", n < 0 ? -n : n);') },
      inC: { 'sum.c': inC('int n; scanf("%d", &n); printf("%d\\n", abs(n));') },
      inJava: {
        'Main.java': inMain('System.out.println(Math.abs(new Scanner(System.in).nextInt()));'),
      },
      inPython: { 'sum.py': 'print(abs(int(input())))' },
    };
    const runnable = Object.entries(programs).filter(([, files]) => canRun(Object.keys(files)[0]));
    const { verdicts } = await markAll(
      'n = int(input())\nprint(max(n, -n))',
      ['Then sum does not use "abs"; When I type "-2"; Then it prints "2"'],
      Object.fromEntries(runnable),
    );
    expect(verdicts).toEqual(
      Object.fromEntries(runnable.map(([name]) => [name, name === 'byHand' ? 'p' : 'f'])),
    );
  });
});
