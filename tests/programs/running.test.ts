import { describe, expect, it } from 'vitest';
import { ADDS, block, inC, inCpp, inMain, markAll, programKata, SUM } from '../support/programs';
import { HAS, SLOW } from '../support/tools';

const MENU = `total = 0
while True:
    line = input("> ")
    if line == "quit":
        break
    total += int(line)
    print("Total", total)
`;
const ADDS_UP =
  'When I type "2"; Then it prints "Total 2"; When I type "3"; Then it prints "Total 5"';
const TO_THE_END =
  'import sys\ntotal = 0\nfor line in sys.stdin:\n    total += int(line)\nprint("Total", total)\n';

const allPass = (programs, letters = 'p') =>
  Object.fromEntries(Object.keys(programs).map((name) => [name, letters]));
const SCANS = 'int a, b; scanf("%d", &a); scanf("%d", &b);';
const PRINTS = 'printf("The sum is %d\\n", a + b);';

describe.skipIf(!HAS.python)('a program in Python', () => {
  it('passes however it reads, and whatever it does after its answer', SLOW, async () => {
    const programs = {
      bare: 'print("The sum is", int(input()) + int(input()))',
      atOnce: 'import sys\nprint("The sum is", sum(map(int, sys.stdin.read().split())))',
      descriptor: 'print("The sum is", sum(map(int, open(0))))',
      device: 'print("The sum is", sum(map(int, open("/dev/stdin"))))',
      waits: `${SUM}input("Press Enter to exit")`,
      waitsBelow: `${SUM}print("Done. Press Enter to exit")\ninput()`,
      exits: `${SUM}raise SystemExit(3)`,
      asksOn: `${SUM}while True:\n    try: input("More? ")\n    except EOFError: pass`,
      parts: {
        'main.py': 'import helper\nhelper.go()',
        'helper.py': 'def go():\n    print("The sum is", int(input()) + int(input()))',
      },
    };
    expect((await markAll(SUM, [ADDS], programs)).verdicts).toEqual(allPass(programs));
  });

  it(
    'loses only its own scenario by a crash, a flood, odd bytes, a fork or a hang',
    SLOW,
    async () => {
      const onTwo = (misdeed: string) =>
        `import os, sys, time\na = int(input())\nb = int(input())\nprint("The sum is", a + b)\nif a == 2:\n    ${misdeed}\n`;
      const { verdicts, failureOf } = await markAll(
        SUM,
        [ADDS, 'When I type "1"; And I type "1"; Then it prints "The sum is 2"'],
        {
          throws: onTwo('1 / 0'),
          floods: onTwo('while True: print("x" * 999)'),
          bytes: onTwo('os.write(1, b"\\0\\xff\\x1b[2J")'),
          forks: onTwo('[os.fork() for _ in range(4)], time.sleep(99)'),
          spins: onTwo('while True: pass'),
          kills: onTwo('os.kill(os.getppid(), 9), time.sleep(9)'),
          deaf: 'print("The sum is 2")',
        },
        { options: ['--no-hunt', '--timeout', '0.5'] },
      );
      expect(verdicts).toEqual({
        throws: 'fp',
        floods: 'fp',
        bytes: 'fp',
        forks: 'tp',
        spins: 'tp',
        kills: 'cp',
        deaf: 'fp',
      });
      expect(failureOf('throws')).toMatch(/ZeroDivisionError.*sum\.py:6[^]*The sum is 5/);
      expect(failureOf('floods')).toContain('over 1 MB');
      expect(failureOf('bytes')).toContain('\\u0000�\\u001b');
      expect(failureOf('spins')).toContain('The sum is 5');
    },
  );

  it('need not be quit, and is judged a stretch at a time', async () => {
    const { verdicts, columns } = await markAll(
      MENU,
      [ADDS_UP, 'When I type "2"; Then it asks for more input; And it asks ">"'],
      {
        right: MENU.replace('"> "', '"Next >\\n"'),
        lags: MENU.replace(
          '    total += int(line)\n    print("Total", total)',
          '    print("Total", total)\n    total += int(line)',
        ),
        once: 'print("Total", input("> "))',
        atOnce:
          'import sys\ntotal = 0\nfor line in sys.stdin.read().split():\n    total += int(line)\n    print("Total", total)',
        inLoop:
          'import sys\nlines = [line for line in sys.stdin]\nfor n in range(len(lines)):\n    print("Total", sum(map(int, lines[:n + 1])))',
      },
    );
    expect(verdicts).toEqual({ right: 'pp', lags: 'fp', once: 'ff', atOnce: 'pp', inLoop: 'pf' });
    expect(columns.atOnce.remarks.join()).toContain('steps about asking have passed');
  });

  it('is judged to its end where the solution answers only then', SLOW, async () => {
    const { verdicts, failureOf } = await markAll(
      TO_THE_END,
      ['When I type "2"; And I type "3"; Then it prints "Total 5"'],
      {
        right:
          'total = 0\ntry:\n    while True: total += int(input("n? "))\nexcept EOFError:\n    print("Total", total)',
        crashes: `${TO_THE_END}1 / 0`,
        loops: 'while True:\n    try: input()\n    except EOFError: pass',
      },
    );
    expect(verdicts).toEqual({ right: 'p', crashes: 'f', loops: 'f' });
    expect(failureOf('loops')).toContain('asks for more input after the last line');
  });

  it('takes no digit of a prompt for the answer', SLOW, async () => {
    const scenario =
      'When I type "1"; And I type "1"; Then the output has "2"; And the output does not have "1"';
    const { verdicts } = await markAll(SUM, [scenario], {
      right: 'input("Number 1: "), input("Number 2: "), print(2)',
      wrong: 'input("Enter 2 numbers: "), input("Number 2: "), print(3)',
    });
    expect(verdicts).toEqual({ right: 'p', wrong: 'f' });
  });

  it('takes no word of its usual prompt for the answer', SLOW, async () => {
    const asks = 'while True:\n    n = int(input("Odd or even? "))\n';
    const right = `${asks}    print("even")\n`;
    const { verdicts } = await markAll(right, ['When I type "2"; Then the output has "even"'], {
      right,
      silent: asks,
    });
    expect(verdicts).toEqual({ right: 'p', silent: 'f' });
  });

  it('has a fresh copy of its files in each scenario', SLOW, async () => {
    const counts =
      'n = int(open("count.txt").read()) + 1\nopen("count.txt", "w").write(str(n))\nprint(n)';
    const code = { 'sum.py': counts, 'count.txt': '7' };
    const scenarios = [
      'When I run it; Then it prints "8"',
      'When I run it; And I run it; Then it prints "9"',
      'When I run it with "x"; Then it prints "8"',
    ];
    expect((await markAll(code, scenarios, { code })).verdicts).toEqual({ code: 'ppp' });
  });
});

describe.skipIf(!HAS.python || !HAS.c)('a program in C or C++', () => {
  it('gets the same mark on every machine, and may be written as beginners do', SLOW, async () => {
    const programs = {
      voidMain: { 'a.c': `#include <stdio.h>\nvoid main() { ${SCANS} ${PRINTS} }` },
      charAndEof: {
        'a.c': inC(
          `char c; int a = 0, b = 0; while ((c = getchar()) != EOF) if (c > '0') a += c - '0'; ${PRINTS}`,
        ),
      },
      unset: { 'a.c': inC(`int sum; ${SCANS} sum += a + b; printf("The sum is %d", sum);`) },
      readsAhead: { 'a.c': inC(`int a, b; scanf("%d\\n", &a); scanf("%d\\n", &b); ${PRINTS}`) },
      flushes: {
        'a.c': inC(
          `int a, b; printf("A: "); scanf("%d", &a); fflush(stdin); scanf("%d", &b); ${PRINTS} getchar(); getchar();`,
        ),
      },
      feof: {
        'a.c': inC(`int a = 0, b = 0, n; while (scanf("%d", &n), !feof(stdin)) a += n; ${PRINTS}`),
      },
      ownRead: {
        'a.c': inC(
          `int a = read(), b = read(); b += sqrt(argc) - 1; ${PRINTS}`,
          '#include <math.h>\nint read(void) { int n; scanf("%d", &n); return n; }\n',
        ),
      },
      parts: {
        'main.c': inC(`${SCANS} printf("The sum is %d", add(a, b));`, '#include "add.h"\n'),
        'lib/add.h': 'int add(int, int);',
        'lib/add.c': 'int add(int a, int b) { return a + b; }',
        'scrap.c': 'not C at all',
        Makefile: 'all:\n\tfalse',
      },
      operator: {
        'main.cpp': `#include "v.h"\n${inCpp('V a, b; cin >> a.n >> b.n; cout << "The sum is " << (a + b).n;')}`,
        'v.h': 'struct V { int n; };\nV operator+(V, V);',
        'plus.cpp': '#include "v.h"\nV operator+(V a, V b) { return {a.n + b.n}; }',
      },
      cin: {
        'a.cpp': inCpp(
          'int a, b; cout << "A: "; cin >> a; cout << "B: "; cin >> b; cout << "The sum is " << a + b;',
        ),
      },
      unsynced: {
        'a.cpp': inCpp(
          'ios::sync_with_stdio(false); cin.tie(nullptr); int a, b; cout << "Both: "; cin >> a >> b; cout << "The sum is " << a + b;',
        ),
      },
    };
    expect((await markAll(SUM, [ADDS], programs)).verdicts).toEqual(allPass(programs));
  });

  it('is told the line of a crash, and what it printed before', async () => {
    const { failureOf } = await markAll(SUM, [ADDS], {
      null: { 'a.c': inC(`${SCANS} printf("So far"); int *p = NULL;\n*p = 1;`) },
      zero: { 'a.c': inC(`${SCANS}\nprintf("%d", a / (b - 3));`) },
      deep: { 'a.c': inC('f(1);', 'int f(int n) { return f(n + 1) + 1; }\n') },
      loops: { 'a.c': inC("while (getchar() != 'q');") },
      throws: { 'a.cpp': inCpp('vector<int> v;\nv.at(1);') },
      broken: { 'a.c': inC('oops') },
    });
    expect(failureOf('null')).toMatch(/uses a null pointer.* \(a\.c:5\)[^]*So far/);
    expect(failureOf('zero')).toMatch(/divides by zero.*\(a\.c:5\)/);
    expect(failureOf('deep')).toMatch(/runs out of stack.*\(a\.c:3\)/);
    expect(failureOf('loops')).toContain('It goes on asking');
    expect(failureOf('throws')).toMatch(/std::out_of_range.*\(a\.cpp:6\)/);
    expect(failureOf('broken')).toMatch(/does not compile:\na\.c[^]*oops/);
  });
});

describe.skipIf(!HAS.python || !HAS.java)('a program on the JVM', () => {
  const prints = 'System.out.println("The sum is " + (a + b));';
  const reads = 'Scanner in = new Scanner(System.in); int a = in.nextInt(), b = in.nextInt();';

  it('starts anew in each scenario, and gets a line at a time', async () => {
    const programs = {
      twoScanners: {
        'Main.java': inMain(
          `int a = new Scanner(System.in).nextInt(), b = new Scanner(System.in).nextInt(); ${prints}`,
        ),
      },
      exits: { 'Main.java': inMain(`${reads} ${prints} System.exit(1); ${prints}`) },
      endsJvm: { 'Main.java': inMain(`${reads} ${prints} Runtime.getRuntime().exit(1);`) },
      remembers: {
        'Main.java': inMain(
          `${reads} a += Kept.runs++; ${prints} Locale.setDefault(Locale.FRANCE);`,
          'class Kept { static int runs; }\n',
        ),
      },
      thread: { 'Main.java': inMain(`${reads} new Thread(() -> { ${prints} }).start();`) },
      descriptor: {
        'Main.java': inMain(
          `${reads} new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println("The sum is " + (a + b));`,
        ),
      },
      inPackage: { 'src/app/Main.java': `package app;\n${inMain(reads + prints)}` },
    };
    const again = 'When I type "1"; And I type "1"; Then it prints "The sum is 2"';
    expect((await markAll(SUM, [ADDS, again], programs)).verdicts).toEqual(allPass(programs, 'pp'));
  });

  it.skipIf(!HAS.scala)('may be in Scala', SLOW, async () => {
    const text =
      'object Sum extends App { val a = scala.io.StdIn.readInt(); print("Next: "); println("The sum is " + (a + scala.io.StdIn.readInt())) }';
    const again = 'When I type "1"; And I type "1"; Then it prints "The sum is 2"';
    expect((await markAll(SUM, [ADDS, again], { scala: { 'Sum.scala': text } })).verdicts).toEqual({
      scala: 'pp',
    });
  });
});

it.skipIf(!HAS.python)('a program for Node may read in any of the usual ways', SLOW, async () => {
  const open =
    'const io = readline.createInterface({ input: process.stdin, output: process.stdout });';
  const programs = {
    question: {
      'a.js': `const readline = require('readline'); ${open} io.question('A: ', (a) => io.question('B: ', (b) => { console.log('The sum is', +a + +b); io.close(); }));`,
    },
    awaits: {
      'a.mjs': `import readline from 'node:readline/promises'; ${open} const a = await io.question('A: '); await new Promise((go) => setTimeout(go, 20)); console.log('The sum is', +a + +(await io.question('B: '))); io.close();`,
    },
    whole: {
      'a.ts': `import { readFileSync } from 'fs'; const [a, b]: number[] = readFileSync(0, 'utf8').split('\\n').map(Number); if (require.main === module) console.log('The sum is', a + b);`,
    },
    events: {
      'a.js': `let text = ''; process.stdin.on('data', (more) => (text += more)).on('end', () => console.log('The sum is', +text[0] + +text[2]));`,
    },
  };
  expect((await markAll(SUM, [ADDS], programs)).verdicts).toEqual(allPass(programs));
});

describe.skipIf(!HAS.python)('arguments, exit codes, error output and files', () => {
  const solution = `import sys
if len(sys.argv) != 3:
    sys.exit("usage: copy FROM TO")
with open(sys.argv[2], "w") as copy:
    copy.write(open(sys.argv[1]).read().upper())
`;
  const scenarios = [
    `Given a file "data/a b.txt" with:${block('é x')}; When I run it with "'data/a b.txt' $(id).txt"; Then it prints nothing; And it exits with 0`,
    `Given a file "a.txt" with:${block('x\ny')}; When I run it with "a.txt b.txt"; Then the file "b.txt" holds:${block('X\nY')}`,
    'When I run it; Then it exits with 1; And the error output has "usage"',
  ];

  it.skipIf(!HAS.c || !HAS.java)('work in every language', SLOW, async () => {
    const { verdicts } = await markAll(solution, scenarios, {
      python: solution,
      c: {
        'a.c': inC(
          'if (argc != 3) { fputs("usage", stderr); return 1; } FILE *from = fopen(argv[1], "r"), *to = fopen(argv[2], "w"); for (int c; (c = getc(from)) != EOF;) putc(toupper(c), to);',
          '#include <ctype.h>\n',
        ),
      },
      java: {
        'Main.java': inMain(
          'if (args.length != 2) { System.err.println("usage"); System.exit(1); } Files.writeString(Path.of(args[1]), Files.readString(Path.of(args[0])).toUpperCase());',
          'import java.nio.file.*;\n',
        ),
      },
      node: {
        'a.js':
          "const fs = require('fs'), [, , from, to] = process.argv; if (!to) { console.error('usage'); process.exit(1); } fs.writeFileSync(to, fs.readFileSync(__dirname + '/' + from, 'utf8').toUpperCase());",
      },
      module: {
        'main.py': 'import store\nstore.copy()',
        'store.py': `import os\ndef copy():\n${solution.replace('open(sys.argv[1])', 'open(os.path.dirname(__file__) + "/" + sys.argv[1])').replace(/^/gm, '    ')}`,
      },
      idle: 'print(end="")',
    });
    expect(verdicts).toEqual({
      python: 'ppp',
      c: 'ppp',
      java: 'ppp',
      node: 'ppp',
      module: 'ppp',
      idle: 'pff',
    });
  });

  it('work with a command, which is then the program', async () => {
    const script = '[ $# = 2 ] || { echo usage >&2; exit 1; }\ntr a-z A-Z < "$1" > "$2"\n';
    const kata = programKata(solution, scenarios, { 'code/copy.sh': script });
    expect((await kata.judge('code', '--command', 'sh copy.sh')).verdicts).toEqual([
      'passed',
      'passed',
      'passed',
    ]);
  });

  it("a command's own prompts do not count", SLOW, async () => {
    const script =
      'printf "One: "; read a; printf "Two? "; read b; echo "The sum is $((a OP b))"\n';
    const kata = programKata(SUM, [ADDS], {
      'code/right.sh': script.replace('OP', '+'),
      'code/wrong.sh': script.replace('OP', '*'),
    });
    expect((await kata.judge('code', '--command', 'sh right.sh')).verdicts).toEqual(['passed']);
    expect((await kata.judge('code', '--command', 'sh wrong.sh')).verdicts).toEqual(['failed']);
  });

  it(
    'several programs share their files, and one that is missing costs only its own scenarios',
    SLOW,
    async () => {
      const [save, show] = ['open("kept", "w").write(input())', 'print(open("kept").read())'];
      const both = { 'save.py': save, 'show.py': show };
      const { verdicts } = await markAll(
        both,
        [
          'When I run save; And I type "hi"; And I run show; Then it prints "hi"',
          `When I run save; And I type "hi"; Then the file "kept" holds:${block('hi')}`,
        ],
        { both, one: { 'Save.py': save } },
        { yaml: 'program: [save, show]\n' },
      );
      expect(verdicts).toEqual({ both: 'pp', one: 'np' });
    },
  );

  it('functions may stand beside the program, and files reach them too', SLOW, async () => {
    const code =
      'def size(name):\n    return len(open(name).read())\n\ndef twice(n):\n    return 2 * n\n\nif __name__ == "__main__":\n    print(twice(int(input())))\n';
    const yaml =
      'program: sum\ngiven:\n  the number {n}: program.type(n)\nthen:\n  the size of {name} is {expected}: size(name)\n  twice {n} is {expected}: twice(n)\nhunt:\n  n: 0..9\n';
    const { verdicts, columns } = await markAll(
      code,
      [
        'When I type "4"; Then it prints "8"',
        `Given a file "a.txt" with:${block('abc')}; Then the size of "a.txt" is 4`,
      ],
      {
        right: code,
        script: 'print(2 * int(input()))',
        wrong: code.replace('2 * n', '2 * n + (n == 7)'),
      },
      { yaml, options: [] },
    );
    expect(verdicts).toEqual({ right: 'pp', script: 'pn', wrong: 'pp' });
    expect(columns.right.findings).toEqual([]);
    expect(columns.wrong.findings[0].scenario).toMatch(/twice 7 is 14|the number 7/);
  });
});
