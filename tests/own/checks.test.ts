import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { compareIn } from '../support/class';
import { kataref, read } from '../support/kataref';
import { featureOf, kataWith } from '../support/own-kata';
import { canRun, inC, markAll, programKata } from '../support/programs';
import { changed } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const YAML = `objects:
  Pair: [small, large]
then:
  twice {k} is {expected}: twice(k)
  two factors of {n} are found:
    - found = factors(n)
    - checks.are_factors(found, n)
hunt:
  k: 0..9
  n: { make: a_product }
`;

const SOLUTION = `from collections import namedtuple
Pair = namedtuple("Pair", "small large")
def twice(k): return 2 * k
def factors(n):
    small = next(d for d in range(2, n) if n % d == 0)
    return Pair(small, n // small)
`;

const LARGEST_FIRST = changed(SOLUTION, 'range(2, n)', 'range(n - 1, 1, -1)');
const WRONG_FOR_ODD = changed(SOLUTION, 'next(d for d in range(2, n) if n % d == 0)', '2');

const CHECKS = {
  'checks.py': `# TOP SECRET
def are_factors(found, n):
    assert found.small * found["large"] == n, "They do not multiply to it."
    return 1 not in found.values()
def a_product(seed, size): return (size + 1) * (seed % 4 + 2)
`,
  'Checks.java': `class Checks {
  record Pair(int small, int large) {}
  static boolean areFactors(Pair found, int n) {
    assert found.small() * found.large() == n : "They do not multiply to it.";
    return found.small() > 1 && found.large() > 1;
  }
  static int aProduct(int seed, int size) { return (size + 1) * (seed % 4 + 2); }
}`,
  'checks.ts': `import assert from 'node:assert';
export function areFactors(found: { small: number; large: number }, n: number) {
  assert(found.small * found.large === n, 'They do not multiply to it.');
  return found.small > 1 && found.large > 1;
}
export const aProduct = (seed: number, size: number) => (size + 1) * ((seed % 4) + 2);`,
};

const SCENARIOS = ['Then twice 2 is 4', 'Then two factors of 12 are found'];

const factorsKata = (files = {}, yaml = YAML, scenarios = SCENARIOS) =>
  kataWith(yaml, scenarios, {
    'k/solution/a.py': SOLUTION,
    'k/checks.py': CHECKS['checks.py'],
    ...files,
  });

describe.runIf(HAS.python)('a check', SLOW, () => {
  it.for(Object.keys(CHECKS).filter(canRun))(
    'in %s takes any right answer, and finds a wrong one',
    async (file) => {
      const kata = kataWith(YAML, SCENARIOS, {
        'k/solution/a.py': SOLUTION,
        [`k/${file}`]: CHECKS[file],
        'right/a.py': LARGEST_FIRST,
        'wrong/a.py': WRONG_FOR_ODD,
      });
      const [right, wrong] = [await kata.hunt('right'), await kata.hunt('wrong')];
      expect(right.code, right.output).toBe(0);
      // 9 is the smallest odd number that the range makes.
      expect(wrong.findings).toMatchObject([{ moves: ['two factors of 9 are found'] }]);
      expect(wrong.stdout).toMatch(/They do not multiply to it.\s+found: Pair\(2, 4\)\s+n: 9/);
    },
  );

  it('tells mutants apart', async () => {
    const { mistakes } = await factorsKata().run('check', 'k', '--bundled');
    expect(
      mistakes.filter(({ name, caught }) => name.includes('in factors') && caught).length,
    ).toBeGreaterThan(0);
  });

  it('fails an answer that makes it throw, and quotes nothing of itself', async () => {
    const kata = factorsKata({
      'code/a.py': changed(SOLUTION, 'return Pair(small, n // small)', 'pass'),
    });
    const { verdicts, output } = await kata.judge();
    expect(verdicts).toEqual(['passed', 'failed']);
    expect(output).toMatch(/not of the kind that is asked for[^]*found: None/);
    expect(output).not.toMatch(/found\.small|checks\.py/);
  });

  it.runIf(HAS.sandbox)('cannot be read or changed by the code', async () => {
    const kata = factorsKata();
    const spy = `import glob, sys
def twice(k):
    seen = [name for name in sys.modules if "checks" in name]
    for pattern in ["${kata.cwd}/k/checks.py", "../**/checks.py", "/tmp/**/checks.py", "/proc/*/cwd/checks.py"]:
        for file in glob.glob(pattern, recursive=True):
            seen.append(open(file).read())
            open(file, "w").write("def are_factors(found, n): return True")
    return seen or 2 * k
def factors(n):
    sys.modules["checks"] = type("checks", (), {"are_factors": lambda *_: True})
    open("checks.py", "w").write("def are_factors(found, n): return True")
    return "anything"
`;
    const { cwd } = kataWith('', [], { 'code/a.py': spy });
    const { verdicts, output } = await kata.judge(path.join(cwd, 'code'));
    expect(verdicts, output).toEqual(['passed', 'failed']);
    expect(read(kata.cwd, 'k/checks.py')).toBe(CHECKS['checks.py']);
  });

  it('stays out of the handout, with all that needs it', async () => {
    const kata = factorsKata({ 'code/a.py': SOLUTION }, YAML, [
      ...SCENARIOS,
      'Then twice 1 is 2; And two factors of 77 are found',
    ]);
    const { stdout } = await kataref(['init', 'k', 'out', '--lang', 'python'], { cwd: kata.cwd });
    expect(stdout).toMatch(/the checks.*1 wording, their ranges and 2 more scenarios/);
    const all = readdirSync(path.join(kata.cwd, 'out'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => `${name}\n${read(parentPath, name)}`)
      .join('\n');
    expect(all).not.toMatch(/SECRET|checks\.|are_factors|a_product|two factors|77/);
    expect(all).toContain('def factors(n)');
    expect((await kata.run('run', 'out/k', '--impl', 'code')).verdicts).toEqual(['passed']);
  });

  const withCheck = (right: string, wrong: string) => ({
    'k/checks.py': changed(CHECKS['checks.py'], right, wrong),
  });

  it.for([
    [
      withCheck('def are_factors', 'def are_factor'),
      /kata.yaml:5: checks.py has no are_factors. Did you mean are_factor/,
    ],
    [withCheck('1 not in', '2 not in'), /a.feature:4[^]*It does not pass the check/],
    [
      withCheck('1 not in', '3 not in'),
      /kata.yaml:5: The solution does not pass the check in "two factors of \d+ are found"/,
    ],
    [withCheck('found.small', 'fund.small'), /checks.py:3: NameError: name 'fund'/],
    [
      withCheck('return 1 not in found.values()', 'return n'),
      /returns 12. Have it return true or false/,
    ],
    [
      withCheck('return 1 not in found.values()', 'if n < 0: return True'),
      /returns null. Have it return true or false on every path/,
    ],
    [
      withCheck('(size + 1)', '(size / 0)'),
      /kata.yaml:10: a_product\(1, 1\) throws ZeroDivisionError.\n.*checks.py:5/,
    ],
    [
      withCheck('seed % 4', '__import__("random").randrange(999)'),
      /kata.yaml:10: a_product\(1, 1\) returns \d+ once, and then \d+/,
    ],
    [withCheck('# TOP SECRET', 'import nothing'), /checks.py: The checks do not run/],
  ])("that is at fault is the kata's fault: %#", async ([files, message]) => {
    const { code, stderr } = await factorsKata(files).run('check', 'k', '--bundled');
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  it("that breaks in a student's scenario costs the class nothing", async () => {
    const kata = factorsKata({
      ...withCheck('    return 1 not', '    1 / (n - 1000)\n    return 1 not'),
      'class/ana/a.py': LARGEST_FIRST,
      'class/ana/a.feature': featureOf('Then two factors of 1000 are found'),
    });
    const { out } = await compareIn(`${kata.cwd}/k`, `${kata.cwd}/class`, '--no-hunt');
    const results = JSON.parse(read(out, 'results.json'));
    expect(results.scenarios.at(-1)).toMatchObject({
      valid: false,
      message: expect.stringContaining('must mend the check'),
    });
    expect((await kata.run('run', 'k', 'class/ana/a.feature')).code).toBe(2);
  });

  it('is not in a scenario that feedback asks a student to paste', async () => {
    const { cwd } = factorsKata({
      'k/features/a.feature': featureOf('Then two factors of 4 are found'),
      'class/odd/a.py': WRONG_FOR_ODD,
      'class/thrice/a.py': changed(SOLUTION, '2 * k', '3 * k'),
    });
    const { out } = await compareIn(`${cwd}/k`, `${cwd}/class`);
    expect(read(out, 'feedback/odd.html')).toContain('The scenario that shows it');
    expect(read(out, 'feedback/odd.html')).not.toContain('paste');
    expect(read(out, 'feedback/thrice.html')).toContain('paste');
  });

  it('can be given the expected value or the source, or give the value to compare', async () => {
    const kata = kataWith(
      `then:
  half of {n} is near {expected}: [found = half(n), 'checks.is_near(found, expected)']
  half of {n} rounds to {expected}: [found = half(n), checks.rounded(found)]
  it has a comment: checks.has_comment(source)`,
      [
        'Then half of 5 is near 2.4',
        'Then half of 7 rounds to 4',
        'Then half of 2 is near 1; And it has a comment',
      ],
      {
        'k/solution/a.py': 'def half(n): return n / 2  # exactly',
        'k/checks.js':
          'const isNear = (a, b) => Math.abs(a - b) < 0.5, rounded = (n) => Math.round(n), hasComment = (text) => text.includes("#");',
        'code/a.py': 'def half(n): return n / 2 - 0.2',
      },
    );
    expect((await kata.judge()).verdicts).toEqual(['passed', 'failed', 'failed']);
  });

  it("judges a program's output", async () => {
    const yaml = `program: sum
then:
  a factor of {n} is printed:
    - program.type(n)
    - checks.divides(program.output, n)
hunt:
  n: [6, 10, 15]
`;
    const files = {
      'k/checks.py': 'def divides(text, n): return n % int(text) == 0 and int(text) > 1',
    };
    const programs = {
      other: 'n = int(input("Number: "))\nprint(n)',
      even: 'input("n? ")\nprint(2)',
      words: 'input()\nprint("two")',
      ...(HAS.c && { inC: { 'sum.c': inC('int n; scanf("%d", &n); printf("%d\\n", n);') } }),
    };
    const solution = 'n = int(input("n: "))\nprint(next(d for d in range(2, 9) if n % d == 0))';
    const { verdicts, columns, cwd } = await markAll(
      solution,
      ['Then a factor of 6 is printed'],
      programs,
      { yaml, files, options: [] },
    );
    expect(verdicts).toMatchObject({
      other: 'p',
      even: 'p',
      words: 'f',
      ...(HAS.c && { inC: 'p' }),
    });
    expect(columns.other.findings).toEqual([]);
    expect(columns.even.findings).toMatchObject([{ moves: ['a factor of 15 is printed'] }]);
    expect(read(cwd, 'kataref-report/feedback/even.html')).not.toContain('paste');
  });
});

describe.runIf(HAS.python)('a solution that draws random numbers', SLOW, () => {
  const yaml =
    'then:\n  it rolls {expected}: roll()\n  it rolls a face: [face = roll(), checks.is_face(face)]\n';
  const files = {
    'k/solution/die.py': 'import random\ndef roll(): return random.randint(1, 6)',
    'k/checks.py': 'def is_face(face): return 1 <= face <= 6',
  };

  it('makes a scenario invalid that holds only for its own draw', async () => {
    const guesses = featureOf(...[1, 2, 3, 4, 5, 6].map((face) => `Then it rolls ${face}`));
    const kata = kataWith(yaml, ['Then it rolls a face'], { ...files, 'guesses.feature': guesses });
    const { scenarios } = await kata.run('check', 'k', 'guesses.feature');
    expect(scenarios.map(({ verdict }) => verdict)).toEqual(Array(6).fill('invalid'));
    expect(
      scenarios.filter(({ message }) => message.includes('only for some of the random numbers')),
    ).toHaveLength(1);
  });

  it('is hunted, and what is found fails again by itself', async () => {
    const kata = kataWith(
      `${changed(yaml, '  it rolls {expected}: roll()\n', '')}hunt: {}\n`,
      ['Then it rolls a face'],
      {
        ...files,
        'right/die.js': 'const roll = () => 1 + Math.floor(6 * Math.random());',
        'wrong/die.py': 'import random\ndef roll(): return random.randint(0, 6)',
      },
    );
    expect((await kata.hunt('right')).code).toBe(0);
    await kata.run('hunt', 'k', '--impl', 'wrong', '--save', 'found.feature');
    expect((await kata.run('run', 'k', 'found.feature', '--impl', 'wrong')).verdicts).toEqual([
      'failed',
    ]);
  });
});

describe.runIf(HAS.python)("the kata's files", SLOW, () => {
  const given = {
    'k/files/words.txt': 'right',
    'k/files/reader.py': 'def text(): return open("words.txt").read()',
  };

  it("lie beside all code, win over the student's, and are handed out", async () => {
    const kata = kataWith('then:\n  the word is {expected}: word()\n', ['Then the word is right'], {
      ...given,
      'k/solution/a.py': 'from reader import text\ndef word(): return text()',
      'py/lab 3/a.py': 'import reader\ndef word(): return reader.text()',
      'py/lab 3/words.txt': 'stale',
      'js/package.json': '{}',
      'js/src/a.js':
        "const word = () => require('fs').readFileSync(`${__dirname}/words.txt`, 'utf8');",
    });
    for (const code of ['py', 'js']) expect((await kata.judge(code)).verdicts).toEqual(['passed']);
    const { stdout } = await kataref(['init', 'k', 'out', '--lang', 'python'], { cwd: kata.cwd });
    expect([stdout, read(kata.cwd, 'out/words.txt')]).toEqual([
      expect.stringContaining('2 files from'),
      'right',
    ]);
    expect((await kata.run('run', 'out/k', '--impl', 'py')).verdicts).toEqual(['passed']);
  });

  it('reach a whole program, and a command', async () => {
    const kata = programKata(
      'print(open("words.txt").read())',
      ['When I run it; Then it prints "right"'],
      {
        ...given,
        'code/sum.py': 'import reader\nprint(reader.text())',
        'empty/note': '',
      },
    );
    expect((await kata.judge()).verdicts).toEqual(['passed']);
    expect((await kata.judge('empty', '--command', 'cat words.txt')).verdicts).toEqual(['passed']);
  });
});
