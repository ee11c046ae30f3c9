import { describe, expect, it } from 'vitest';
import { kataref, read } from '../support/kataref';
import { kataWith } from '../support/own-kata';
import { changed } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const YAML = `objects:
  Book: [title, year]
  Node: [value, next]
given:
  an oven: oven = Oven()
  an adder of {n}: add = adder(n)
when:
  I set the heat to {n}: oven.heat = n
then:
  the heat is {expected}: oven.heat
  the hottest is {expected}: Oven.MAX_HEAT
  the coldest is {expected}: MIN_HEAT
  it turns {n} into {expected}: add(n)
  '{chain} reversed is {expected}': reverse(chain)
  '{chain} closed is {expected}': close(chain)
  '{books} since {n} is {expected}': since(books, n)
  the last of {books} is {expected}: nth(books, books.length)
  the last of {books} since {n} is {expected}:
    - recent = since(books, n)
    - nth(recent, recent.length)
errors: [TooHot]
hunt:
  n: 0..9
  books: { list: { Book: [[Emma, Kim], 0..9] }, length: 1..5 }
  chain: { Node: [0..9, Node] }
`;

const CODE = {
  python: [
    'shop.py',
    `from typing import NamedTuple
MIN_HEAT = 0
class TooHot(Exception): pass
class Book(NamedTuple):
    title: str
    year: int
class Node:
    def __init__(self, value, next): self.value, self.next = value, next
class Oven:
    MAX_HEAT = 8
    _heat = 0
    @property
    def heat(self): return self._heat
    @heat.setter
    def heat(self, heat):
        if heat > 8: raise TooHot("at most 8, please")
        self._heat = heat
def adder(a): return lambda b: a + b
def reverse(node):
    done = None
    while node: done, node = Node(node.value, done), node.next
    return done
def close(node):
    if node.value < 0: node.next = node
    return node
def since(books, year): return [book for book in books if book.year >= year]
def nth(books, n): return books[n - 1] if n else None
`,
  ],
  java: [
    'Shop.java',
    `import java.util.*;
import java.util.function.*;
class TooHot extends RuntimeException { TooHot() { super("at most 8, please"); } }
class Book {
  private final String title; private final int year;
  Book(String title, int year) { this.title = title; this.year = year; }
  String getTitle() { return title; } int getYear() { return year; }
}
class Oven {
  static final int MAX_HEAT = 8; private int heat;
  int getHeat() { return heat; }
  void setHeat(int heat) { if (heat > 8) throw new TooHot(); this.heat = heat; }
}
public class Shop {
  static final int MIN_HEAT = 0;
  static class Node { int value; Node next; Node(int v, Node n) { value = v; next = n; } }
  static UnaryOperator<Long> adder(long a) { return b -> a + b; }
  static Node reverse(Node node) { Node done = null; for (; node != null; node = node.next) done = new Node(node.value, done); return done; }
  static Node close(Node node) { if (node.value < 0) node.next = node; return node; }
  static List<Book> since(Book[] books, int year) { List<Book> found = new ArrayList<>(); for (Book book : books) if (book.getYear() >= year) found.add(book); return found; }
  static Book nth(List<Book> books, int n) { return n > 0 ? books.get(n - 1) : null; }
}
`,
  ],
  node: [
    'shop.ts',
    `export const MIN_HEAT = 0;
class TooHot extends Error {}
interface Book { title: string; year: number }
class Node { constructor(public value: number, public next: Node | null) {} }
export class Oven {
  static readonly MAX_HEAT = 8; #heat = 0;
  get heat() { return this.#heat; }
  set heat(heat: number) { if (heat > 8) throw new TooHot('at most 8, please'); this.#heat = heat; }
}
export const adder = (a: number) => (b: number) => a + b;
export function reverse(node: Node | null) { let done = null; for (; node; node = node.next) done = new Node(node.value, done); return done; }
export function close(node: Node) { if (node.value < 0) node.next = node; return node; }
export const since = (books: Book[], year: number) => books.filter((book) => book.year >= year);
export const nth = (books: Book[], n: number) => books[n - 1];
`,
  ],
};

const chainOf = (values: number[]) =>
  values.reduceRight((rest, value) => `Node(${value}, ${rest})`, 'null');
const HUNDRED = Array.from({ length: 100 }, (_, at) => at);
const BOOKS = '[Book("Emma", 1815), Book("Kim", 1901), Book(Ulysses, 1000)]';

const SCENARIOS = [
  'Given an oven; When I set the heat to 5; Then the heat is 5',
  'Given an oven; When I set the heat to 9; Then it is refused with TooHot saying "at most 8"',
  'Then the hottest is 8; And the coldest is 0',
  'Given an adder of 2; Then it turns 3 into 5',
  `Then ${chainOf(HUNDRED)} reversed is ${chainOf(HUNDRED.toReversed())}`,
  `Then ${BOOKS} since 1815 is [Book("Emma", 1815), Book("Kim", 1901)]`,
  `Then the last of ${BOOKS} is Book("Ulysses", 1000)`,
  `Then the last of ${BOOKS} since 1800 is Book("Kim", 1901)`,
];

const LANGUAGES = Object.entries(CODE).filter(([language]) => HAS[language]);

describe.for(LANGUAGES)('a solution in %s', SLOW, ([, [modelFile, model]]) => {
  it.for(LANGUAGES)(
    'passes right code in %s, and shrinks the objects for wrong code',
    async ([, [file, code]]) => {
      const kata = kataWith(YAML, SCENARIOS, {
        [`k/solution/${modelFile}`]: model,
        [`right/${file}`]: code,
        [`wrong/${file}`]: changed(code, '>= year', '> year'),
      });
      const [right, wrong] = [await kata.hunt('right'), await kata.hunt('wrong')];
      expect([right.code, right.leftOut], right.output).toEqual([0, []]);
      expect(wrong.findings[0].moves).toEqual([
        expect.stringMatching(/\[Book\("Emma", (\d)\)\] since \1 is/),
      ]);
    },
  );

  it('fails a result with a cycle, a wrong member or another message, and says which', async () => {
    const kata = kataWith(
      YAML,
      [
        'Then Node(-1, null) closed is Node(-1, null)',
        'Then Node(1, Node(2, null)) reversed is Node(2, Node(5, null))',
        'Given an oven; When I set the heat to 9; Then it is refused with TooHot saying "cold"',
      ],
      { [`code/${modelFile}`]: model },
    );
    const { scenarios } = await kata.judge();
    expect(scenarios.map(({ message }) => message)).toEqual([
      expect.stringContaining('<a cycle>). It has a cycle'),
      expect.stringMatching(/but returns (new )?Node\(2, (new )?Node\(1, (null|None)\)\)/),
      expect.stringContaining('should have "cold", but it is "at most 8, please"'),
    ]);
  });

  it('drafts its objects', async () => {
    const { cwd } = kataWith('', [], { [`s/${modelFile}`]: model });
    await kataref(['new', 'draft', '--from', 's'], { cwd });
    expect(read(cwd, 'draft/kata.yaml')).toMatch(
      /^objects:\n {2}Book: \[title, year\]\n {2}Node: \[value, next\]\n#/m,
    );
    expect(read(cwd, 'draft/kata.yaml')).not.toMatch(/oven\.(title|year|value|next)/);
  });
});

describe.runIf(HAS.python)('with a Python solution', SLOW, () => {
  const solution = { 'k/solution/shop.py': CODE.python[1] };

  it("drafts a step for a field that has the name of an object's member", async () => {
    const { cwd } = kataWith('', [], {
      's.py':
        'class Book:\n    def __init__(self, name):\n        self.name = name\n\nclass Shelf:\n    def __init__(self, name):\n        self.name = name\n    def add(self, book: Book):\n        pass\n',
    });
    await kataref(['new', 'draft', '--from', 's.py'], { cwd });
    expect(read(cwd, 'draft/kata.yaml')).toMatch(/: shelf\.name\n[^]*Book: \[name\]/);
  });

  it.for(['python', 'typescript', ...(HAS.java ? ['java'] : [])])(
    'the %s skeleton runs, and fails',
    async (lang) => {
      const kata = kataWith(YAML, SCENARIOS, solution);
      await kataref(['init', 'k', 'out', '--lang', lang], { cwd: kata.cwd });
      const { verdicts, output } = await kata.run('run', 'out/k', '--impl', 'out');
      expect(verdicts.slice(1), output).toEqual(SCENARIOS.slice(1).map(() => 'failed'));
    },
  );

  it.for([
    [
      YAML,
      'Then the last of [Book("Emma")] is null',
      /a.feature:2[^]*Book takes 2 values, and is given 1 here. Write it as Book\(title, year\)/,
    ],
    [YAML, 'Then the last of [Bok("Emma", 1)] is null', /no object Bok. Did you mean Book/],
    [
      changed(YAML, 'title, year', 'title, years'),
      SCENARIOS[2],
      /kata.yaml:2: The solution has no years. Did you mean year/,
    ],
    [
      changed(YAML, '[0..9, Node]', '[0..9]'),
      SCENARIOS[2],
      /kata.yaml:25: Node has 2 members: value, next/,
    ],
    [
      changed(YAML, 'MIN_HEAT', 'LOW_POINT'),
      SCENARIOS[2],
      /kata.yaml:12: The solution has no LOW_POINT/,
    ],
  ])('bad input is refused with its place: %#', async ([yaml, scenario, message]) => {
    const { code, stderr } = await kataWith(yaml, [scenario], solution).run(
      'check',
      'k',
      '--bundled',
    );
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  it('makes tuples for a list range where the scenarios give only tuples', async () => {
    const kata = kataWith(
      'then:\n  "{row} and 0 is {expected}": extended(row)\nhunt:\n  row: { list: 0..9 }\n',
      ['Then (1, 2) and 0 is (1, 2, 0)'],
      {
        'k/solution/a.py': 'def extended(row): return (*row, 0)',
        'code/a.py': 'def extended(row): return row + (0,)',
      },
    );
    expect((await kata.hunt()).code).toBe(0);
  });

  it('reads a kept function that is also passed on alike in the handout', async () => {
    const code =
      'class Add: pass\ndef adder(a): return lambda b: a + b\ndef twice(f, n): return f(f(n))';
    const kata = kataWith(
      'then:\n  it makes {expected} of {n}:\n    - add = adder(1)\n    - more = twice(add, n)\n    - add(more)\n',
      ['Then it makes 5 of 2'],
      { 'k/solution/a.py': code, 'code/a.py': code },
    );
    await kataref(['init', 'k', 'out', '--lang', 'python'], { cwd: kata.cwd });
    for (const folder of ['k', 'out/k'])
      expect((await kata.run('run', folder, '--impl', 'code')).verdicts).toEqual(['passed']);
  });

  it('takes JavaScript that uses this, and leaves out the members that are null', async () => {
    const kata = kataWith(
      'objects:\n  Node: [value, next]\nthen:\n  counting from {n} gives {expected}: count(n)\n',
      ['Then counting from 2 gives Node(2, Node(1, null))'],
      {
        'code/a.js':
          'module.exports = { count(n) { return n > 1 ? { value: n, next: this.count(n - 1) } : { value: n }; } };',
      },
    );
    expect((await kata.judge()).verdicts).toEqual(['passed']);
  });

  it('still calls a function whose name also keeps a result', async () => {
    const kata = kataWith(
      'then:\n  twice the sum of {xs} is {expected}:\n    - total = total(xs)\n    - double = same(total)\n    - double(double)\n',
      ['Then twice the sum of [1, 2] is 6'],
      {
        'k/solution/a.py':
          'def total(xs): return sum(xs)\ndef same(n): return n\ndef double(n): return 2 * n',
      },
    );
    expect((await kata.run('run', 'k')).verdicts).toEqual(['passed']);
  });
});
