import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { inRepo, kataref, read } from '../support/kataref';
import {
  ADDS,
  canRun,
  inC,
  inCpp,
  inMain,
  markAll,
  programKata,
  SUM,
  SUM_YAML,
} from '../support/programs';
import { HAS, SLOW } from '../support/tools';

/** Each prints the larger of two numbers, and asks in words of its own. Line 5 has the comparison. */
const LARGER = {
  'sum.py':
    'a = int(input("First: "))\nb = int(input("Second: "))\nbest = b\n\nif a > b:\n    best = a\nprint("Larger", best)\n',
  'Main.java': inMain(
    'Scanner in = new Scanner(System.in); System.out.println("Two numbers?");\nint a = in.nextInt(), b = in.nextInt(), best = b;\nif (a > b)\nbest = a;\nSystem.out.println("Larger " + best);',
  ),
  'sum.c': inC(
    'int a, b; printf("a = "); scanf("%d", &a); printf("b = "); scanf("%d", &b); int best = b;\nif (a > b)\nbest = a;\nprintf("Larger %d\\n", best);',
  ),
  'sum.ts':
    "import { createInterface } from 'node:readline/promises';\nconst io = createInterface({ input: process.stdin, output: process.stdout });\nconst a = Number(await io.question('1> ')), b = Number(await io.question('2> '));\nlet best: number = b;\nif (a > b)\nbest = a;\nconsole.log('Larger', best);\nio.close();\n",
};
const FIVE_AND_TWO = 'Given the numbers 5 and 2; Then it prints "Larger 5"';
const HAS_ALL = Object.keys(LARGER).every(canRun);
const hunted = { yaml: SUM_YAML, options: [] };

describe.skipIf(!HAS_ALL)('a solution in one language', () => {
  it.each(Object.keys(LARGER))(
    '%s accuses no right program, and finds a fault, in each',
    { ...SLOW, timeout: 400_000 },
    async (file) => {
      const programs = Object.entries(LARGER).flatMap(([name, text]) => [
        [`right ${name}`, { [name]: text }],
        [`wrong ${name}`, { [name]: text.replace('a > b', 'a > b + 1') }],
      ]);
      const yaml = SUM_YAML.replaceAll('-20..20', '0..6');
      const mistakes = 'mistakes:\n  takes the smaller:\n    replace: ["a > b", "a < b"]\n';
      const { verdicts, columns } = await markAll(
        { [file]: LARGER[file] },
        [FIVE_AND_TWO],
        Object.fromEntries(programs),
        { ...hunted, yaml: yaml + mistakes },
      );
      expect(Object.values(verdicts)).toEqual(programs.map(() => 'p'));
      for (const name of Object.keys(LARGER)) {
        expect(columns[`right ${name}`].findings).toEqual([]);
        const [{ scenario, where }, other] = columns[`wrong ${name}`].findings;
        expect(scenario).toMatch(/Given the numbers (\d) and \d\n +Then it prints "Larger \1"/);
        expect(where[0]).toMatchObject({ file: name, from: 5 });
        expect(other).toBeUndefined();
      }
    },
  );
});

describe.skipIf(!HAS.python)('the hunt in a program', () => {
  it("tries the numbers in the solution's text, which are often its boundaries", async () => {
    const solution = SUM.replace('print(', 'if a <= 730:\n    b = 0\nprint(');
    const kata = programKata(
      solution,
      [ADDS.replace('is 5', 'is 2')],
      { 'code/sum.py': solution.replace('<=', '<') },
      SUM_YAML.replace('a: -20..20', 'a: 0..9000'),
    );
    expect((await kata.hunt()).findings).toMatchObject([
      { scenario: expect.stringContaining('the numbers 730 and') },
    ]);
  });

  it('shrinks a fault, says when and where it shows, and gives a scenario that catches it', async () => {
    const wrong = SUM.replace('print(', 'if a < 0:\n    a = -a\nprint(');
    const kata = programKata(SUM, [ADDS], { 'code/sum.py': wrong }, SUM_YAML);
    const { findings, stdout } = await kata.hunt();
    expect(findings).toHaveLength(1);
    expect(findings[0].title).toBe('The code goes wrong when a is negative');
    expect(findings[0].scenario).toContain(
      'Given the numbers -1 and 0\n  Then it prints "The sum is -1"',
    );
    expect(findings[0].where[0].from).toBe(3);
    expect(stdout).toContain('First: ‹-1›');
    writeFileSync(path.join(kata.cwd, 'found.feature'), `Feature: f\n${findings[0].scenario}`);
    expect((await kata.run('run', 'k', 'found.feature')).verdicts).toEqual(['passed']);
    expect((await kata.run('run', 'k', 'found.feature', '--impl', 'code')).verdicts).toEqual([
      'failed',
    ]);
  });

  it(
    'strings the commands of a menu together, and passes over what the kata passes over',
    SLOW,
    async () => {
      const solution = read(inRepo('examples/own-katas/pantry/solution/pantry.py'));
      const greets = solution.replace('Pantry. The', 'Hello! My');
      const { cwd } = programKata('', [], {
        'right/a.py': greets,
        'wrong/a.py': greets.replace(
          '    if left < 0:',
          '    if left == -2:\n        stock[food] = 0\n    if left < 0:',
        ),
      });
      const hunt = (code: string) =>
        kataref(['hunt', inRepo('examples/own-katas/pantry'), '--impl', code], { cwd });
      expect((await hunt('right')).code).toBe(0);
      expect((await hunt('wrong')).stdout).toMatch(
        /Then it prints anything\n +When I add \d ("\w+")\n +And I use \d \1\n +And I \w+ .*\n +Then it prints:/,
      );
    },
  );

  it('uses the "then" wordings where no scenario checks whole output', SLOW, async () => {
    const solution = 'import sys\nn = int(sys.argv[1])\nprint("Checked", n)\nsys.exit(n % 2)\n';
    const yaml =
      'program: sum\ngiven:\n  the number {n}: program.run(n)\nthen:\n  the code is {expected}: program.exit_code\nhunt:\n  n: 0..9\n';
    const { columns } = await markAll(
      solution,
      ['Given the number 3; Then the code is 1; And the output has "3"'],
      {
        words: solution.replace('Checked', 'Saw'),
        wrong: solution.replace('n % 2', 'n % 2 and n < 9'),
      },
      { yaml, options: [] },
    );
    expect(columns.words.findings).toEqual([]);
    expect(columns.wrong.findings[0].scenario).toMatch(
      /Given the number 9\n[^]*(the code is|exits with) 1/,
    );
  });

  it("is no stricter than a .out file about the solution's prompts", SLOW, async () => {
    const files = {
      'k/features/1.in': '2\n3\n',
      'k/features/1.out': 'First: Second: The sum is 5\n',
    };
    const code = 'print("First: Second: The sum is", int(input()) + int(input()))\n';
    const kata = programKata(
      SUM,
      ['When I type "2"; Then it asks for more input'],
      { ...files, 'code/a.py': code },
      SUM_YAML,
    );
    expect((await kata.hunt()).findings).toEqual([]);
  });

  it('lets a menu that is shown again be in any words', SLOW, async () => {
    const bank =
      'total = 0\nwhile True:\n    print("MENU")\n    line = input("> ")\n    if line == "b": print("Balance", total)\n    else: total += int(line)\n';
    const yaml =
      'program: sum\nwhen:\n  I pay {n}: program.type(n)\nthen:\n  it reads {expected}:\n    - program.type("b")\n    - program.output\nhunt:\n  n: 1..9\n';
    const { columns } = await markAll(
      bank,
      ['When I pay 2; And I type "b"; Then the output has "Balance 2"'],
      {
        right: bank.replace('MENU', 'Choose'),
        wrong: bank.replace('MENU', 'Choose').replace('int(line)', 'int(line) % 9'),
      },
      { yaml, options: [] },
    );
    expect(columns.right.findings).toEqual([]);
    expect(columns.wrong.findings[0].scenario).toMatch(
      /I pay 9[^]*When I type "b"[^]*the output has "Balance 9"/,
    );
  });

  it('is refused where it could compare nothing, or types too little', SLOW, async () => {
    const partly = programKata(
      SUM,
      ['Given the numbers 2 and 3; Then the output has "5"'],
      { 'code/a.py': SUM },
      SUM_YAML,
    );
    expect((await partly.hunt()).stderr).toContain('they check only parts of the output');
    const short = programKata(
      SUM,
      [ADDS],
      { 'code/a.py': SUM },
      SUM_YAML.replace('program.type(b)', 'program.type_each([])')
        .replace(' and {b}', '')
        .replace(/ {2}b:.*\n/, ''),
    );
    expect((await short.hunt()).stderr).toContain(
      'The solution asks for more input than the wording types.',
    );
  });

  it("grades a student's own .in and .out files by mutants", SLOW, async () => {
    const kata = programKata(
      { 'sum.py': LARGER['sum.py'] },
      [FIVE_AND_TWO],
      {
        'few/1.in': '1\n2\n',
        'few/1.out': 'Larger 2\n',
        'few/2.in': '1\n2\n',
        'few/2.out': 'Larger 1\n',
        'more/1.in': '1\n2\n',
        'more/1.out': 'Larger 2\n',
        'more/2.in': '2\n1\n',
        'more/2.ans': 'Larger 2\n',
      },
      SUM_YAML,
    );
    const [few, more] = [await kata.run('check', 'k', 'few'), await kata.run('check', 'k', 'more')];
    expect(few.scenarios.map(({ isWrong }) => isWrong)).toEqual([false, true]);
    expect(few.mistakes.some(({ caught }) => !caught)).toBe(true);
    expect(more.mistakes.length).toBeGreaterThan(1);
    expect(more.mistakes.filter(({ caught }) => !caught)).toEqual([]);
  });
});

it.skipIf(!HAS.python || !HAS.c)(
  'the hunt names what marks forgive in C and C++, at its line',
  SLOW,
  async () => {
    const scans = 'int a, b; scanf("%d %d", &a, &b);';
    const prints = 'printf("The sum is %d\\n", sum);';
    const { verdicts, columns, cwd } = await markAll(
      SUM,
      [ADDS],
      {
        unset: { 'a.c': inC(`${scans} int sum;\nsum += a + b;\n${prints}`) },
        twice: {
          'a.c': inC(`${scans} int sum;\nif (a == 8) sum += a + b;\nelse sum += b + a;\n${prints}`),
        },
        item: { 'a.c': inC(`${scans} int sums[2];\nint sum = sums[1] + a + b;\n${prints}`) },
        index: {
          'a.c': inC(
            `${scans} static int seen[10]; int sum = a + b;\nif (a == 10 && seen[a] == 12345) return 1;\n${prints}`,
          ),
        },
        freed: {
          'a.c': inC(
            `${scans} int *p = malloc(99 * sizeof *p); p[50] = a + b; free(p);\nint sum = p[50];\n${prints}`,
          ),
        },
        vector: {
          'a.cpp': inCpp(
            'int a, b; cin >> a >> b; vector<int> v(1);\nv[1] = a + b;\ncout << "The sum is " << a + b;',
          ),
        },
        right: {
          'a.c': inC(
            `${scans} char c; int sum, copy, spare; c = -2; copy = spare; SET(sum); sum += a + b + c + 2;\n${prints}`,
            '#define SET(x) x = 0\n',
          ),
        },
      },
      { ...hunted, yaml: SUM_YAML.replace('a: -20..20', 'a: 8..10') },
    );
    const told = (name: string) =>
      columns[name].findings.map(({ title, where }) => `${title} ${where[0]?.from}`);
    expect(new Set(Object.values(verdicts))).toEqual(new Set(['p']));
    expect(told('unset')).toEqual([expect.stringMatching(/reads sum before it has a value.* 5$/)]);
    expect(told('twice')).toEqual([
      expect.stringMatching(/reads sum before it has a value.* [56]$/),
    ]);
    expect(told('item')).toEqual([
      expect.stringMatching(/reads an item of sums before it has a value.* 5$/),
    ]);
    expect(told('index')).toEqual([
      expect.stringMatching(/uses the index 10, which is outside the array.* 5$/),
    ]);
    expect(told('freed')).toEqual([
      expect.stringMatching(/uses memory after it has been freed.* 5$/),
    ]);
    expect(told('vector')).toEqual([expect.stringMatching(/outside the vector.* 6$/)]);
    expect(told('right')).toEqual([]);
    expect(read(cwd, 'kataref-report/feedback/unset.html')).toContain(
      'although your code may still pass it',
    );
  },
);

it.skipIf(!HAS.python)(
  "the class's reports keep apart two faults that no condition describes",
  SLOW,
  async () => {
    const wrongAt = (test) =>
      `a, b = int(input()), int(input())\nprint("The sum is", a + b + (a + b == 5 or ${test}))`;
    const { cwd } = await markAll(
      SUM,
      [ADDS],
      { one: wrongAt('a * b % 7 == 3'), other: wrongAt('a * b % 11 == 4') },
      hunted,
    );
    const rows = parse(read(cwd, 'kataref-report/grades.csv'), { columns: true, bom: true });
    expect(rows.map(({ passed, mistakes }) => [passed, mistakes])).toEqual(
      Array(2).fill(['0', expect.stringMatching(/^At the input /)]),
    );
  },
);

it.skipIf(!HAS_ALL).each(['average', 'pantry'])(
  'the example %s is proved, and its other solution is right',
  SLOW,
  async (name) => {
    const kata = inRepo('examples/own-katas', name);
    expect((await kataref(['check', kata, '--bundled'])).code).toBe(0);
    expect(
      (await kataref(['hunt', kata, '--impl', inRepo('examples/own-katas/submissions', name)]))
        .code,
    ).toBe(0);
  },
);
