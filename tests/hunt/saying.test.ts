// @module-tag slow
import { describe, expect, it } from 'vitest';
import { compareIn } from '../support/class';
import { read } from '../support/kataref';
import { bankWith, BANK, kataWith } from '../support/own-kata';
import { inC, programKata } from '../support/programs';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

const PLACE = `then:
  the place of {x} in {seq} is {expected}: place(x, seq)
hunt:
  x: -5..15
  seq: { list: -5..15, length: 0..6, sorted: true, distinct: true }
`;

const RIGHT = `def place(x, seq):
    for at, item in enumerate(seq):
        if x <= item:
            return at
    return len(seq)
`;

const placeKata = (files) =>
  kataWith(PLACE, ['Then the place of 1 in [1, 5] is 0', 'Then the place of 9 in [1] is 1'], {
    'k/solution/a.py': RIGHT,
    ...files,
  });

const huntIn = async (yaml: string, scenario: string, solution: string, code: string) =>
  kataWith(yaml, [scenario], { 'k/solution/a.py': solution, 'code/a.py': code }).hunt();

describe.runIf(HAS.python)('a cause', () => {
  it('leads with the call, says when, and marks the expression', async () => {
    const { stdout } = await placeKata({ 'code/a.py': changed(RIGHT, '<=', '<') }).judge();
    expect(stdout.split('\n').slice(0, 6)).toEqual([
      '✗ place goes wrong when x is an item of seq (1 scenario, 1 mark)',
      expect.stringMatching(/^ {2}place\((\d), \[\1\]\) should return 0, but returns 1\.$/),
      expect.stringMatching(
        /^ {2}Your code is wrong in all \d+ such calls that were tried, and in none of the other \d+\.$/,
      ),
      '  Look at the comparison in code/a.py:3. kataref tried a small change here, and it fixed every failure that it tested.',
      '    3 |         if x < item:',
      '      |            ^^^^^^^^',
    ]);
    expect(stdout).not.toMatch(/\{\w+\}|<=/);
  });

  it.for([
    [
      'a.py',
      'def place(x, seq):\n    for at, item in enumerate(seq):\n        if x <= item:\n            return at\n',
      'place ends without a return, when seq is empty, or when x is more than every item of seq',
      'returns None',
      1,
    ],
    [
      'a.js',
      'function place(x, seq) {\n  seq.filter((item) => item < x).length;\n}',
      'place ends without a return',
      'returns null',
      1,
    ],
    [
      'a.py',
      'def place(x, seq):\n    at = len([item for item in seq if item < x])\n    print(at)\n',
      'place prints its answer, and does not return it',
      'returns None',
      3,
    ],
    [
      'a.py',
      'def place(x, seq):\n    for item in seq:\n        if item >= x:\n            seq.remove(item)\n    return len(seq)\n',
      expect.stringMatching(/^place changes seq while it loops over it/),
      'should return 0, but returns 1',
      4,
    ],
    [
      'a.py',
      'def place(x, seq):\n    size = len(seq) + 1\n    for at in range(size):\n        if x <= seq[at]:\n            return at\n    return len(seq)\n',
      expect.stringMatching(/^place raises IndexError when/),
      'raises IndexError',
      2,
    ],
    [
      'a.py',
      'def place(x, seq):\n    at = 0\n    for item in seq:\n        if item < x:\n            at += 1\n    return x\n',
      expect.stringMatching(/^place goes wrong/),
      'should return',
      6,
    ],
  ])('names the slip in %s at its line: %#', async ([file, code, title, difference, line]) => {
    const { findings, output } = await placeKata({ [`code/${file}`]: code }).hunt();
    expect(findings, output).toMatchObject([
      { title, difference: expect.stringContaining(difference) },
    ]);
    expect(findings[0].where[0].from).toBe(line);
  });

  it.runIf(HAS.java)('names strings that Java compares with ==', async () => {
    const kata = kataWith(
      'then:\n  "{word} is in {words} {expected} times": times(word, words)\nhunt:\n  word: [ab, cd]\n  words: { list: [ab, cd], length: 0..4 }\n',
      ['Then ab is in [cd] 0 times'],
      {
        'k/solution/a.py': 'def times(word, words): return words.count(word)',
        'code/A.java':
          'class A {\n  static int times(String word, String[] words) {\n    int n = 0;\n    for (String one : words) {\n      if (one == word) n++;\n    }\n    return n;\n  }\n}\n',
      },
    );
    expect((await kata.hunt()).findings).toMatchObject([
      { title: expect.stringMatching(/^times compares objects with ==/), where: [{ from: 5 }] },
    ]);
  });

  it('does not call it a slip to delete from a list while counting down', async () => {
    const code =
      'def place(x, seq):\n    for at in range(len(seq) - 1, -1, -1):\n        if seq[at] > x + 3:\n            del seq[at]\n    return len(seq) * 2\n';
    const { findings } = await placeKata({ 'code/a.py': code }).hunt();
    expect(findings).toMatchObject([{ title: expect.stringMatching(/^place goes wrong/) }]);
  });

  it('names the step that spoils the state, and never says "accepted"', async () => {
    const { run } = bankWith(
      {},
      {
        'leaks/bank.py': changed(BANK, 'self.balance -= amount', 'self.balance -= amount - 1'),
        'refuses/bank.py': changed(BANK, 'amount > self.balance', 'amount >= self.balance'),
      },
    );
    const [leaks, refuses] = [
      await run('hunt', 'bank', '--impl', 'leaks'),
      await run('hunt', 'bank', '--impl', 'refuses'),
    ];
    expect(leaks.findings[0].title).toMatch(/^withdraw leaves balance wrong/);
    expect(refuses.findings).toMatchObject([
      {
        title: 'withdraw goes wrong when amount equals balance before the call',
        difference:
          'After these steps:\n  account = BankAccount()\n  account.deposit(1)\naccount.withdraw(1) raises InsufficientFunds, and it should not.',
      },
    ]);
    expect(refuses.stdout).not.toContain('"accepted"');
  });

  describe('in an object with two ways to change it', () => {
    const JAR = `class Jar:
    def __init__(self):
        self.coins = []

    def add(self, coin):
        self.coins.append(coin)

    def add_all(self, more):
        self.coins.extend(more)

    def worth(self):
        return sum(self.coins)
`;
    const jarWith = (worth) =>
      kataWith(
        'given:\n  a jar: jar = Jar()\nwhen:\n  I add {coin}: jar.add(coin)\n  I pour in {more}: jar.add_all(more)\nthen:\n  it is worth {expected}: jar.worth()\nhunt:\n  coin: 0..9\n  more: { list: 0..9, length: 0..3 }\n',
        [
          'Given a jar; When I add 3; And I add 4; Then it is worth 7',
          'Given a jar; When I pour in [3, 4]; Then it is worth 7',
        ],
        { 'k/solution/jar.py': JAR, 'code/jar.py': changed(JAR, 'return sum(self.coins)', worth) },
      );

    it('points at a reading that is not written yet, and blames no value of an action', async () => {
      const { findings } = await jarWith('return 0').hunt();
      expect(findings).toMatchObject([{ where: [{ from: 12, to: 12 }] }]);
      expect(findings[0].title).not.toMatch(/\b(coin|more)\b/);
    });

    it('does not call an answer fixed where its return is only sometimes reached', async () => {
      const { stdout } = await jarWith('if not self.coins:\n            return 1').hunt();
      expect(stdout).toContain('should return 0, but returns 1');
      expect(stdout).not.toContain('same answer');
    });

    it('gives a fault with no line one block, whichever action a scenario uses', async () => {
      const { stdout } = await jarWith('return len(str(self.coins)) // 3').judge();
      expect(stdout.match(/^✗ worth.*/gm)).toEqual(['✗ worth goes wrong (2 scenarios, 2 marks)']);
    });
  });

  it('does not blame a constant return where what is printed goes wrong', async () => {
    const till =
      'class Till:\n    def __init__(self): self.total = 0\n    def add(self, coin): self.total += coin + (coin > 7)\n    def show(self):\n        print(self.total, "in all")\n        return True\n';
    const { stdout } = await huntIn(
      'given:\n  a till: till = Till()\nwhen:\n  I add {coin}: till.add(coin)\nthen:\n  it shows {expected}: [till.show(), printed]\nhunt:\n  coin: 1..9\n',
      'Given a till; When I add 8; Then it shows "9 in all"',
      till,
      changed(till, ' + (coin > 7)', ''),
    );
    expect(stdout).toContain('9 in all');
    expect(stdout).not.toContain('return True');
  });

  it('states no condition where none holds up', async () => {
    const yaml = 'then:\n  f of {n} is {expected}: f(n)\nhunt:\n  n: 0..100000\n';
    const { findings } = await huntIn(
      yaml,
      'Then f of 7 is 7',
      'def f(n): return n',
      'def f(n): return n + (n * n % 97 < 30)',
    );
    expect(findings.map(({ title }) => title)).toEqual(['f goes wrong']);
  });

  it('does not blame the last condition of a yes or a no', async () => {
    const yaml =
      'then:\n  whether {year} leaps is {expected}: leaps(year)\nhunt:\n  year: 1890..1910\n';
    const code =
      'def leaps(year):\n    rest = year % 4\n    if rest == 0:\n        return True\n    return False\n';
    const { findings } = await huntIn(
      yaml,
      'Then whether 1904 leaps is true',
      'def leaps(year): return year % 4 == 0 and year != 1900',
      code,
    );
    expect(findings).toMatchObject([{ title: 'leaps goes wrong when year is 1900', where: [] }]);
  });

  it('has a line beside syntax that the parser cannot read, or else says why not', async () => {
    const unreadable = '    (seq.\ncopy())\n';
    const beside = await placeKata({
      'code/a.py': `${changed(RIGHT, '<=', '<')}def other(seq):\n${unreadable}`,
    }).hunt();
    expect(beside.findings[0].where).toMatchObject([{ from: 3 }]);
    const inside = await placeKata({
      'code/a.py': changed(changed(RIGHT, '<=', '<'), ':\n    for', `:\n${unreadable}    for`),
    }).hunt();
    expect(inside.stdout).toMatch(/No line is given, since kataref's parser cannot read a.py:\d/);
  });

  it('is shrunk in several arguments together', async () => {
    const yaml =
      'then:\n  "{n} in base {b} is {expected}": digits(n, b)\nhunt:\n  n: 1..1000\n  b: 2..36\n';
    const right = 'def digits(n, b): return digits(n // b, b) + [n % b] if n else []';
    const { findings } = await huntIn(
      yaml,
      'Then 1 in base 2 is [1]',
      right,
      'def digits(n, b): return [n % b] + digits(n // b, b) if n else []',
    );
    expect(findings).toMatchObject([{ moves: ['2 in base 2 is [1, 0]'] }]);
  });

  it.runIf(HAS.c)('of a program says when too', async () => {
    const yaml =
      'program: sum\ngiven:\n  the numbers {a}, {b} and {c}: program.type(a, b, c)\nhunt:\n  a: 1..6\n  b: 1..6\n  c: 1..6\n';
    const code = inC(
      'int a, b, c; scanf("%d %d %d", &a, &b, &c);\nif (a < b && a < c) printf("%d\\n", a);\nelse if (b < a && b < c) printf("%d\\n", b);\nelse if (c < a && c < b) printf("%d\\n", c);',
    );
    const kata = programKata(
      'print(min(map(int, input().split())))',
      ['Given the numbers 1, 2 and 3; Then it prints "1"'],
      { 'code/sum.c': code },
      yaml,
    );
    expect((await kata.hunt()).findings).toMatchObject([
      {
        title: 'The code goes wrong when the smallest number is repeated',
        where: [{ from: 5, to: 7 }],
      },
    ]);
  });

  it("groups a class's students by the cases that they fail", async () => {
    const kata = placeKata({
      'class/ana/a.py': changed(RIGHT, '<=', '<'),
      'class/ben/a.js': 'const place = (x, seq) => seq.filter((item) => item <= x).length;',
      'class/cy/a.py': changed(RIGHT, 'return len(seq)', 'return at + 1'),
    });
    const { output, out } = await compareIn(`${kata.cwd}/k`, `${kata.cwd}/class`);
    expect(output).toMatch(
      /2 {2}place goes wrong when x is an item of seq\n +1 {2}place raises UnboundLocalError when seq is empty/,
    );
    expect(read(out, 'results.json')).not.toMatch(/\{(x|seq|expected)\}/);
  });
});
