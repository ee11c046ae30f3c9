import path from 'node:path';
import { range } from '../src/support/collections';
import { seededRandom } from '../src/support/random';
import { execute, kataref, report, SCRATCH, secondsOf, write } from './measure';

const STUDENTS = 100;
const CASES = 20;

/** Each prints the largest and the sum of its numbers. `build` and `start` are for the bare loop. */
const PROGRAMS = {
  C: {
    file: 'stats.c',
    build: 'cc "$student/stats.c" -o "$1/stats"',
    start: '"$1/stats"',
    text: `#include <stdio.h>
int main(void) {
    int count, sum = 0, best = -100;
    printf("How many? ");
    scanf("%d", &count);
    for (int at = 0; at < count; at++) {
        int number;
        scanf("%d", &number);
        sum += number;
        if (number > best) best = number;
    }
    printf("Largest %d, sum %d\\n", best, sum);
    return 0;
}
`,
    comment: '//',
    // The aim is 1.0, and docs/benchmarks.md says why it is missed. This guards against slipping.
    most: 1.8,
  },
  Python: {
    file: 'stats.py',
    build: 'true',
    start: '"$2" "$student/stats.py"',
    text: `count = int(input("How many? "))
sum = 0
best = -100
for word in input().split():
    number = int(word)
    sum += number
    if (number > best): best = number
print(f"Largest {best}, sum {sum}")
`,
    comment: '#',
    most: 0.3,
  },
  Java: {
    file: 'Stats.java',
    build: 'javac -d "$1" "$student/Stats.java"',
    start: 'java -cp "$1" Stats',
    text: `import java.util.Scanner;
public class Stats {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("How many? ");
        int count = keyboard.nextInt(), sum = 0, best = -100;
        for (int at = 0; at < count; at++) {
            int number = keyboard.nextInt();
            sum += number;
            if (number > best) best = number;
        }
        System.out.println("Largest " + best + ", sum " + sum);
    }
}
`,
    comment: '//',
    most: 0.3,
  },
};

const FAULTS = [
  ['', ''],
  ['best = -100', 'best = 0'],
  ['number > best', 'number > best + 1'],
];

const KATA = `program: stats
given:
  the numbers {numbers}:
    - program.type(numbers.length)
    - program.type(numbers)
hunt:
  numbers: { list: -20..20, length: 1..6 }
`;

function writeCases(kata: string): void {
  const random = seededRandom(5);
  for (const at of range(1, CASES)) {
    const numbers = range(0, at % 6).map(() => Math.floor(random() * 41) - 20);
    const sum = numbers.reduce((total, number) => total + number);
    write(`${kata}/features/${at}.in`, `${numbers.length}\n${numbers.join(' ')}\n`);
    write(`${kata}/features/${at}.out`, `How many? Largest ${Math.max(...numbers)}, sum ${sum}\n`);
  }
}

export function benchmarkPrograms(only: string[]): void {
  for (const [language, { file, build, start, text, comment, most }] of Object.entries(PROGRAMS)) {
    if (only.length > 0 && !only.includes(language)) continue;
    const [kata, students] = ['kata', 'class'].map((name) => path.join(SCRATCH, language, name));
    write(`${language}/kata/kata.yaml`, KATA);
    write(`${language}/kata/solution/${file}`, text);
    writeCases(`${language}/kata`);
    for (const at of range(1, STUDENTS)) {
      const [right, wrong] = FAULTS[at % FAULTS.length];
      write(
        `${language}/class/student${at}/${file}`,
        `${text.replace(right, wrong)}${comment} ${at}\n`,
      );
    }
    // Python is called by its real path, since a launcher would flatter kataref.
    const loop = write(
      `${language}/loop.sh`,
      `set -- "$1" "$(python3 -c 'import sys; print(sys.executable)')"
for student in "$1"/class/*; do
  ${build}
  for input in "$1"/kata/features/*.in; do ${start} < "$input" | diff -q - "\${input%.in}.out"; done
done
true
`,
    );
    const bare = secondsOf(() => execute('sh', [loop, path.join(SCRATCH, language)]));
    // The kata's mutants are worked out once, and kept.
    kataref(['check', kata, '--bundled'], 0, 1);
    const compare = (...more: string[]) =>
      kataref(['compare', kata, students, '--out', `${students}-report`, ...more], 0, 1);
    const [quick, whole] = [compare('--no-hunt'), compare()];
    report(`programs in ${language}: the bare loop, seconds`, bare);
    report(`programs in ${language}: compare --no-hunt / that`, quick.seconds / bare, most);
    report(`programs in ${language}: compare / that`, whole.seconds / bare);
    report(
      `programs in ${language}: peak memory, MB`,
      Math.max(quick.megabytes, whole.megabytes),
      1024,
    );
  }
}
