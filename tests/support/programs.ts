import path from 'node:path';
import { kataref, read } from './kataref';
import { kataWith } from './own-kata';
import { HAS } from './tools';

export const inMain = (body: string, before = '') =>
  `import java.util.*;\n${before}public class Main { public static void main(String[] args) throws Exception {\n${body}\n} }\n`;

export const inC = (body: string, before = '') =>
  `#include <stdio.h>\n#include <stdlib.h>\n${before}int main(int argc, char **argv) {\n${body}\nreturn 0;\n}\n`;

export const inCpp = (body: string) =>
  `#include <iostream>\n#include <vector>\nusing namespace std;\nint main() {\n${body}\n}\n`;

export const block = (text: string) => `\n"""\n${text}\n"""`;

export const SUM =
  'a = int(input("First: "))\nb = int(input("Second: "))\nprint("The sum is", a + b)\n';
export const ADDS = 'When I type "2"; And I type "3"; Then it prints "The sum is 5"';

export const SUM_YAML = `program: sum
given:
  the numbers {a} and {b}:
    - program.type(a)
    - program.type(b)
hunt:
  a: -20..20
  b: -20..20
`;

const TOOLS = { py: 'python', java: 'java', scala: 'scala', c: 'c', cpp: 'c' };
export const canRun = (file: string) => HAS[TOOLS[path.extname(file).slice(1)] ?? 'node'];

/** A kata `k` with this solution, in Python unless it is given as files. */
export function programKata(solution, scenarios: string[], files = {}, yaml = 'program: sum\n') {
  const own = typeof solution === 'string' ? { 'sum.py': solution } : solution;
  const inKata = Object.entries(own).map(([file, text]) => [`k/solution/${file}`, text]);
  const kata = kataWith(yaml, scenarios, { ...Object.fromEntries(inKata), ...files });
  const env = { XDG_CACHE_HOME: path.join(kata.cwd, '.cache') };
  const plain = (...args: string[]) => kataref(args, { cwd: kata.cwd, env });
  return { ...kata, plain };
}

/** Marks each of the programs as a student's, in one class. A program is a file's name and its text, or several. */
export async function markAll(
  solution,
  scenarios: string[],
  programs,
  { yaml = undefined, files = {}, options = ['--no-hunt'] } = {},
) {
  const handedIn = Object.entries(programs).flatMap(([student, own]) =>
    Object.entries(typeof own === 'string' ? { 'sum.py': own } : own).map(([file, text]) => [
      `class/${student}/${file}`,
      text,
    ]),
  );
  const kata = programKata(
    solution,
    scenarios,
    { ...Object.fromEntries(handedIn), ...files },
    yaml,
  );
  const ended = await kata.plain('compare', 'k', 'class', '--trust', ...options);
  if (ended.code !== 0) throw new Error(ended.output);
  const results = JSON.parse(read(kata.cwd, 'kataref-report/results.json'));
  const columns = Object.fromEntries(
    results.implementations.map((column) => [column.name, column]),
  );
  return {
    ...kata,
    ...ended,
    results,
    columns,
    /** By student, a letter for each scenario: p passed, f failed, t timed out, n not run. */
    verdicts: Object.fromEntries(
      results.implementations.map(({ name, verdicts }) => [name, verdicts]),
    ),
    failureOf: (student: string, at = 0) =>
      columns[student].failures[at] ?? columns[student].whyNotRun.join(),
  };
}
