/** One assignment in three languages. Each has a check that only its model solution makes, and a fault. */
export const SHELF_YAML = `given:
  a shelf for {capacity} books: shelf = Shelf(capacity)
when:
  I add {title}: shelf.add(title)
  I list it: shelf.print_titles()
then:
  it holds {expected}: shelf.titles
  its state is {expected}: shelf.state()
  it prints {expected}: printed
  '{number} goes into {ascending} at {expected}': place_of(number, ascending)
errors: [ShelfFull]
hunt:
  capacity: 1..4
  title: { text: '[a-c]{1,2}' }
  number: 0..9
  ascending: { list: 0..9, length: 0..3 }
`;

export const SHELF_FEATURE = `Feature: Shelf
Scenario: a shelf fills up
  Given a shelf for 2 books
  When I add "b"
  And I add "a"
  Then its state is FULL
  When I add "c"
  Then it is refused with ShelfFull
  And it holds {"a", "b"}
  When I list it
  Then it prints "a\\nb"
Scenario: a place
  Then 5 goes into [2, 7] at 1
`;

const python = (placeOf: string) => `from enum import Enum
State = Enum("State", "OPEN FULL")
class ShelfFull(Exception): pass
class Shelf:
    def __init__(self, capacity):
        self.capacity, self.titles = capacity, set()
    def add(self, title):
        if title not in self.titles and self.state() == State.FULL:
            raise ShelfFull
        self.titles.add(title)
    def state(self):
        return State.FULL if len(self.titles) == self.capacity else State.OPEN
    def print_titles(self):
        for title in sorted(self.titles):
            print(title)
def place_of(number, ascending):
${placeOf}
`;

const java = (placeOf: string) => `import java.util.*;
class ShelfFullException extends RuntimeException {}
enum State { OPEN, FULL }
public class Shelf {
  private final Set<String> titles = new TreeSet<>();
  private final long capacity;
  public Shelf(long capacity) { this.capacity = capacity; }
  public void add(String title) {
    if (!titles.contains(title) && state() == State.FULL) throw new ShelfFullException();
    titles.add(title);
  }
  public Set<String> getTitles() { return titles; }
  public State state() { return titles.size() == capacity ? State.FULL : State.OPEN; }
  public void printTitles() { titles.forEach(System.out::println); }
  static int placeOf(int number, int[] ascending) { ${placeOf} }
}
`;

const typescript = (placeOf: string) => `import assert from 'node:assert';
export class ShelfFullError extends Error {}
export enum State { OPEN, FULL }
export class Shelf {
  readonly titles = new Set<string>();
  constructor(private readonly capacity: number) {}
  add(title: string): void {
    if (!this.titles.has(title) && this.state() === State.FULL) throw new ShelfFullError();
    this.titles.add(title);
  }
  state(): State { return this.titles.size === this.capacity ? State.FULL : State.OPEN; }
  printTitles(): void { for (const title of [...this.titles].sort()) console.log(title); }
}
export const placeOf = (number: number, ascending: number[]): number => { ${placeOf} };
`;

/** The solution counts the smaller numbers. A submission finds the first that is not, which differs out of order. */
export const SHELVES = {
  python: {
    file: 'shelf.py',
    solution: python(
      '    assert ascending == sorted(ascending)\n    return sum(one < number for one in ascending)',
    ),
    right: python(
      '    return next((at for at, one in enumerate(ascending) if one >= number), len(ascending))',
    ),
  },
  java: {
    file: 'Shelf.java',
    solution: java(
      'for (int at = 1; at < ascending.length; at++) assert ascending[at - 1] <= ascending[at]; return (int) Arrays.stream(ascending).filter(one -> one < number).count();',
    ),
    right: java(
      'for (int at = 0; at < ascending.length; at++) if (ascending[at] >= number) return at; return ascending.length;',
    ),
  },
  node: {
    file: 'shelf.ts',
    solution: typescript(
      'assert(ascending.every((one, at) => at === 0 || ascending[at - 1] <= one)); return ascending.filter((one) => one < number).length;',
    ),
    right: typescript('return [...ascending, Infinity].findIndex((one) => one >= number);'),
  },
};
