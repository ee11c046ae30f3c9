// @module-tag slow
import { describe, expect, it } from 'vitest';
import { kataWith } from '../support/own-kata';
import { changed } from '../support/solutions';
import { HAS } from '../support/tools';

/** Each has a set-up whose order matters, and a fault that shows only at one value of a state that no step reads. */
const KATAS = {
  'a loyalty card': {
    file: 'card.py',
    yaml: `given:
  a shop: shop = Shop()
  a discount of {percent} percent: shop.set_discount(percent)
  "{name} has a card": shop.sign_up(name)
when:
  "{name} spends {amount}": shop.spend(name, amount)
then:
  "{name} has paid {expected}": shop.paid(name)
hunt:
  percent: 5..50
  name: [Ana, Ben, Cy, Di]
  amount: 1..200
`,
    scenario:
      'Given a shop; And a discount of 10 percent; And Ana has a card; When Ana spends 30; Then Ana has paid 30',
    solution: `class Shop:
    def __init__(self):
        self.percent, self.spent, self.bills, self.is_open = None, {}, {}, False
    def set_discount(self, percent):
        assert self.percent is None
        self.percent = percent
    def sign_up(self, name):
        assert self.percent is not None and name not in self.spent and not self.is_open
        self.spent[name] = self.bills[name] = 0
    def spend(self, name, amount):
        assert name in self.spent
        self.is_open = True
        off = amount * self.percent // 100 if self.spent[name] >= 2500 else 0
        self.bills[name] += amount - off
        self.spent[name] += amount
    def paid(self, name):
        assert name in self.spent
        return self.bills[name]
`,
    fault: ['>= 2500', '> 2500'],
    line: 13,
  },
  'a lift': {
    file: 'lift.js',
    yaml: `given:
  a lift: lift = Lift()
  it serves {floors} floors: lift.serve(floors)
  it is switched on: lift.start()
when:
  it goes to {floor}: lift.go(floor)
then:
  whether it needs a service is {expected}: lift.needs_service()
  it is at {expected}: lift.floor
hunt:
  floors: 3..20
  floor: 0..20
`,
    scenario:
      'Given a lift; And it serves 5 floors; And it is switched on; When it goes to 2; Then it is at 2',
    solution: `const assert = require('node:assert');
class Lift {
  floor = 0; travelled = 0;
  serve(floors) { assert(!this.top); this.top = floors; }
  start() { assert(this.top && !this.isOn); this.isOn = true; }
  go(floor) {
    assert(this.isOn && floor <= this.top);
    this.travelled += Math.abs(floor - this.floor);
    this.floor = floor;
  }
  needsService() { return this.travelled >= 500; }
}`,
    fault: ['>= 500', '> 500'],
    line: 11,
  },
  'a parking meter': {
    file: 'Meter.java',
    yaml: `given:
  a meter: meter = Meter()
  a minute costs {cents}: meter.set_price(cents)
  it is unlocked: meter.unlock()
when:
  I put in {coin}: meter.put_in(coin)
  "{minutes} minutes pass": meter.pass(minutes)
then:
  it shows {expected}: meter.minutes_left()
hunt:
  cents: 1..5
  coin: [10, 20, 50]
  minutes: 1..30
`,
    scenario:
      'Given a meter; And a minute costs 2; And it is unlocked; When I put in 10; Then it shows 5',
    solution: `class Meter {
  private int price, minutes, coins; private boolean isOpen;
  void setPrice(int cents) { assert price == 0; price = cents; }
  void unlock() { assert price > 0 && !isOpen; isOpen = true; }
  void putIn(int coin) {
    assert isOpen;
    if (coins == 64) return;
    coins++;
    minutes += coin / price;
  }
  void pass(int time) { assert isOpen; minutes = Math.max(0, minutes - time); }
  int minutesLeft() { return minutes; }
}`,
    fault: ['coins == 64', 'coins == 65'],
    line: 7,
  },
};

const NEEDS = { py: HAS.python, js: true, java: HAS.java };

describe.for(Object.entries(KATAS).filter(([, { file }]) => NEEDS[file.split('.')[1]]))(
  '%s',
  ([, one]) => {
    const { file, yaml, scenario, solution, fault, line } = one;

    it(
      'has its fault found with every seed, and right code is never accused',
      { timeout: 300_000 },
      async () => {
        // Outside the assignment, it carries on where the solution stops.
        const right = solution.replace(
          /\bassert( (?!=)|\()[^;\n]*/g,
          file.endsWith('.py') ? 'pass' : '',
        );
        const kata = kataWith(yaml, [scenario], {
          [`k/solution/${file}`]: solution,
          [`class/right/${file}`]: right,
          [`class/wrong/${file}`]: changed(right, ...fault),
        });
        for (let seed = 1; seed <= 3; seed++) {
          const { findings, output } = await kata.run(
            'hunt',
            'k',
            '--impl',
            'class/wrong',
            '--seed',
            `${seed}`,
          );
          expect(findings, output).toMatchObject([
            { where: expect.arrayContaining([expect.objectContaining({ from: line })]) },
          ]);
          if (seed === 1)
            expect(
              (await kata.run('hunt', 'k', '--impl', 'class/right', '--seed', `${seed}`)).code,
            ).toBe(0);
        }
      },
    );
  },
);

describe.runIf(HAS.python)('the search', () => {
  const { yaml, scenario, solution, fault } = KATAS['a loyalty card'];

  it('tells the author which lines the hunt never reaches', async () => {
    const rare = changed(
      solution,
      '        self.is_open = True\n',
      '        self.is_open = True\n        if amount > 200:\n            amount -= 1\n',
    );
    const { unreached, stdout } = await kataWith(yaml, [scenario], {
      'k/solution/card.py': rare,
    }).run('check', 'k', '--bundled');
    expect([unreached, stdout]).toEqual([
      [{ file: 'card.py', from: 14, to: 14 }],
      expect.stringContaining('never reaches'),
    ]);
  });

  it.for([
    ['given', '  it has started: bus.start()\nwhen:\n'],
    ['when', 'when:\n  it has started: bus.start()\n'],
  ])('never uses an object before a "%s" step that every set-up has', async ([, start]) => {
    const bus =
      'class Bus:\n    def __init__(self): self.people = 0\n    def start(self): pass\n    def board(self, n): self.people += n\n';
    const kata = kataWith(
      `given:\n  a bus: bus = Bus()\n${start}  "{n} board": bus.board(n)\nthen:\n  it holds {expected}: bus.people\nhunt:\n  n: 1..9\n`,
      ['Given a bus; And it has started; When 2 board; Then it holds 2'],
      {
        'k/solution/bus.py': bus,
        'code/bus.py':
          'class Bus:\n    def start(self): self.people = getattr(self, "people", 0)\n    def board(self, n): self.people += n\n',
      },
    );
    expect(await kata.hunt()).toMatchObject({ code: 0, findings: [] });
  });

  describe.for(['given', 'when'])('with a set-up that repeats a step under "%s"', (section) => {
    const race = `class Race:
    def __init__(self): self.runners, self.has_started = [], False
    def enter(self, name, age):
        assert not self.has_started and name not in dict(self.runners)
        self.runners.insert(len([1 for _, own in self.runners if own <= age]), (name, age))
    def start(self): self.has_started = True
    def lanes(self): return [name for name, _ in self.runners]
`;
    const kata = () =>
      kataWith(
        `given:\n  a race: race = Race()\n  it starts: race.start()\n${section === 'when' ? 'when:\n' : ''}  "{name} is aged {age}": race.enter(name, age)\nthen:\n  the lanes are {expected}: race.lanes()\nhunt:\n  name: [Ana, Ben, Cy, Di, Ed]\n  age: 10..90\n`,
        [
          'Given a race; And Ana is aged 30; And it starts; Then the lanes are [Ana]',
          'Given a race; And Ana is aged 30; And Ben is aged 20; And it starts; Then the lanes are [Ben, Ana]',
        ],
        {
          'k/solution/race.py': race,
          'tie/race.py': changed(race, 'own <= age', 'own < age'),
          'third/race.py': changed(race, 'in self.runners]\n', 'in self.runners][:2]\n'),
          'right/race.py': changed(
            race,
            'def lanes(self): return',
            'def lanes(self): return self.has_started and',
          ),
        },
      );

    it('finds what needs a tie or a third such step, and keeps to the set-up', async () => {
      const { hunt } = kata();
      const entered = async (code) =>
        (await hunt(code)).findings.map(({ scenario }) => scenario.match(/(?<=is aged )\d+/g));
      expect(await entered('tie')).toEqual([['10', '10']]);
      expect(await entered('third')).toEqual([['10', '10', '10']]);
      expect(await hunt('right')).toMatchObject({ code: 0, findings: [] });
    });
  });

  it("finds a boundary in a reading's own number", async () => {
    const bus =
      'class Bus:\n    def __init__(self): self.stops = 0\n    def drive(self): self.stops += 1\n    def fare(self, age):\n        return 1 if age >= 650 else 3\n';
    const kata = kataWith(
      'given:\n  a bus: bus = Bus()\nwhen:\n  it drives: bus.drive()\nthen:\n  the fare at {age} is {expected}: bus.fare(age)\nhunt:\n  age: 0..900\n',
      ['Given a bus; When it drives; Then the fare at 20 is 3'],
      { 'k/solution/bus.py': bus, 'code/bus.py': changed(bus, '>= 650', '> 650') },
    );
    expect((await kata.hunt()).findings).toMatchObject([
      { title: expect.stringMatching(/^fare goes wrong/), call: 'bus.fare(650)' },
    ]);
  });

  it('tries text that was given under another name, as a password is', async () => {
    const safe =
      'class Safe:\n    def __init__(self, pin): self.pin, self.is_open = pin, False\n    def enter(self, attempt): self.is_open = attempt == self.pin\n';
    const kata = kataWith(
      'given:\n  a safe with {pin}: safe = Safe(pin)\nwhen:\n  I enter {attempt}: safe.enter(attempt)\nthen:\n  whether it is open is {expected}: safe.is_open\nhunt:\n  pin: { text: "[a-z]{6}" }\n  attempt: { text: "[a-z]{6}" }\n',
      ['Given a safe with secret; When I enter secret; Then whether it is open is true'],
      {
        'k/solution/safe.py': safe,
        'code/safe.py': changed(
          safe,
          'attempt == self.pin',
          'not self.is_open and attempt == self.pin',
        ),
      },
    );
    expect((await kata.hunt()).findings).toMatchObject([
      { title: expect.stringMatching(/^enter /) },
    ]);
  });

  it('never starts from a hidden scenario', async () => {
    const hidden =
      'Given a shop; And a discount of 77 percent; And Zed has a card; When Zed spends 2500; And Zed spends 100; Then Zed has paid 2523';
    const kata = kataWith(yaml, [scenario], {
      'k/solution/card.py': solution,
      'k/features/b.feature': `Feature: b\n@hidden\nScenario: s\n${hidden.replaceAll('; ', '\n')}`,
      'code/card.py': changed(solution, ...fault),
    });
    const { findings } = await kata.hunt();
    expect(findings).toMatchObject([{ scenario: expect.not.stringMatching(/Zed|of 77/) }]);
  });

  it('takes a question that changes the state for a step like any other', async () => {
    const stack =
      'class Stack:\n    def __init__(self): self.items = []\n    def push(self, x): self.items.append(x)\n    def pop(self): return self.items.pop()\n    def size(self): return len(self.items)\n';
    const kata = kataWith(
      'given:\n  a stack: s = Stack()\nwhen:\n  I push {x}: s.push(x)\nthen:\n  it pops {expected}: s.pop()\n  its size is {expected}: s.size()\nhunt:\n  x: 0..9\n',
      ['Given a stack; When I push 1; Then it pops 1'],
      {
        'k/solution/a.py': stack,
        'code/a.py': changed(stack, 'items.pop()', 'items.pop(-1 if len(self.items) < 4 else 0)'),
      },
    );
    const [{ moves, title }] = (await kata.hunt()).findings;
    expect([moves.length, title]).toEqual([6, expect.stringMatching(/^pop goes wrong/)]);
  });
});
