// Makes an example class from the solutions in examples/, and compares it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const CLASS = 'demo/class';
const PYTHON = 'python/mancala.py';
const JAVA = 'java/MancalaBoard.java';
const TYPESCRIPT = 'typescript/mancala.ts';

/** Right only where a capture needs nothing opposite, as three of this class believe. */
const EMPTY_CAPTURE = '5,7,2 : NoError : 3,3,0,4,4,0,2,0,5,4,4,4,3,0 : a lone stone is captured';

/** Each student's solution, its faults as [right, wrong], and the topics that they wrote cases on. */
const STUDENTS = {
  avocet: [PYTHON, [], /sows|captures|cannot|after the end|leftovers/],
  bittern: [JAVA, [['bins[12 - last] > 0', 'true']], /sows along|own row|cannot/, EMPTY_CAPTURE],
  curlew: [PYTHON, [[' and bins[opposite] > 0', '']], /again|opposite stones/, EMPTY_CAPTURE],
  dunlin: [
    TYPESCRIPT,
    [['last === otherStore', 'last === otherStore || last === index']],
    /sows along|sows through|draw/,
  ],
  egret: [
    PYTHON,
    [
      ['bins[opposite] > 0', 'False'],
      ['if bins[index] == 0', 'if False'],
    ],
    /sows along|cannot begin/,
    '3 : NoError : 3,3,3,0,4,4,1,3,3,3,3,3,3 : a bin short',
  ],
  fulmar: [
    JAVA,
    [['stonesBefore(6) == 0 || stonesBefore(13) == 0', 'false']],
    /lap|captures the|just/,
  ],
  // Sows for ever once a bin holds a whole lap.
  godwit: [PYTHON, [['stones -= 1', 'stones -= stones < 13']], /in the store|empty bin/],
  heron: [TYPESCRIPT, [[' && bins[opposite] > 0', '']], /skips|twice|empties/],
};

const bundled = readFileSync('features/mancala/scenarios.txt', 'utf8')
  .split('# Rarer')[0]
  .split('\n');

rmSync(CLASS, { recursive: true, force: true });
for (const [name, [solution, faults, topics, ...extraLines]] of Object.entries(STUDENTS)) {
  const right = readFileSync(`examples/mancala/${solution}`, 'utf8');
  const lines = bundled.filter((line) => !line.startsWith('#') && topics.test(line));
  mkdirSync(path.join(CLASS, name), { recursive: true });
  writeFileSync(
    path.join(CLASS, name, path.basename(solution)),
    faults.reduce((code, fault) => code.replace(...fault), right),
  );
  writeFileSync(
    path.join(CLASS, name, 'scenarios.txt'),
    `${[...lines, ...extraLines].join('\n')}\n`,
  );
}

// This code is our own, so it may run where there is no sandbox.
const args = ['compare', 'mancala', CLASS, '--out', 'demo/report', '--timeout', '0.5', '--trust'];
console.log(`kataref ${args.join(' ')}\n`);
process.exitCode =
  spawnSync(process.execPath, ['dist/src/cli/main.js', ...args], { stdio: 'inherit' }).status ?? 1;
