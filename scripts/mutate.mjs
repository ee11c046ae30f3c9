// Mutates the Mancala reference mechanically, and hands each mutant to `kataref run` and
// `kataref hunt` as somebody's solution. A survivor that plays differently is a gap in them.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { Instrumenter } from '@stryker-mutator/instrumenter';
import { buildSync } from 'esbuild';

const require = createRequire(import.meta.url);
const { seededRandom } = require('../dist/src/support/random.js');

const DOMAIN = 'src/katas/built-in/mancala/domain';
const COMPARED_GAMES = 30_000;
const scratch = mkdtempSync(path.join(tmpdir(), 'kataref-mutants-'));

async function listMutants() {
  const files = readdirSync(DOMAIN).map((name) => ({
    name,
    content: readFileSync(path.join(DOMAIN, name), 'utf8'),
    mutate: true,
  }));
  const quiet = { info: () => undefined, debug: () => undefined, isDebugEnabled: () => false };
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return (await new Instrumenter(quiet).instrument(files, options)).mutants;
}

/** Writes the domain as one JavaScript file, with the mutant in it if there is one. */
function writeSolution(mutant) {
  const folder = mkdtempSync(path.join(scratch, 'solution-'));
  cpSync(DOMAIN, folder, { recursive: true });
  if (mutant) {
    const file = path.join(folder, mutant.fileName);
    const lines = readFileSync(file, 'utf8').split('\n');
    const { start, end } = mutant.location;
    const before = [...lines.slice(0, start.line), lines[start.line].slice(0, start.column)].join(
      '\n',
    );
    const after = [lines[end.line].slice(end.column), ...lines.slice(end.line + 1)].join('\n');
    const replacement =
      mutant.mutatorName === 'BlockStatement' ? mutant.replacement : `(${mutant.replacement})`;
    writeFileSync(file, before + replacement + after);
  }
  const outfile = path.join(folder, 'built/solution.cjs');
  buildSync({
    entryPoints: [path.join(folder, 'mancala-board.ts')],
    outfile,
    bundle: true,
    format: 'cjs',
    logLevel: 'silent',
  });
  return outfile;
}

function isCaughtBy(command, solution) {
  const args = ['dist/src/cli/main.js', command, 'mancala', '--impl', solution, '--timeout', '0.5'];
  return new Promise((resolve, reject) =>
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, _, stderr) =>
      stderr.includes('    at ') || error?.code === 2 ? reject(error) : resolve(error !== null),
    ),
  );
}

/** What the kata judges of a move: its error, the bins, and the turn until the game is over. */
function observe(board, bin) {
  let outcome = 'NoError';
  try {
    board.move(bin);
  } catch (error) {
    outcome = error.constructor.name;
  }
  const isOver = [0, 7].some((first) => board.bins.slice(first, first + 6).every((n) => n === 0));
  return { isOver, text: `${outcome} ${board.bins} ${isOver || board.isFirstPlayerTurn}` };
}

/** An independent check by brute force: random games, with illegal moves among the legal. */
function playsDifferently(solution, Reference) {
  const Mutant = require(solution).MancalaBoard;
  const random = seededRandom(1);
  Error.stackTraceLimit = 0;
  for (let game = 0; game < COMPARED_GAMES; game++) {
    const [reference, mutant] = [new Reference(), new Mutant()];
    for (let movesAfterEnd = 0; movesAfterEnd < 3;) {
      const ownBin = (reference.isFirstPlayerTurn ? 0 : 7) + Math.floor(random() * 6);
      const bin = random() < 0.1 ? Math.floor(random() * 18) - 2 : ownBin;
      const expected = observe(reference, bin);
      if (observe(mutant, bin).text !== expected.text) return true;
      if (expected.isOver) movesAfterEnd++;
    }
  }
  return false;
}

const original = writeSolution();
if ((await isCaughtBy('run', original)) || (await isCaughtBy('hunt', original)))
  throw new Error('The reference itself fails');
const Reference = require(original).MancalaBoard;
const mutants = await listMutants();
const tally = {
  mutants: mutants.length,
  'caught by run': 0,
  'caught by hunt': 0,
  'play the same': 0,
  gaps: 0,
};

async function work() {
  for (let mutant = mutants.shift(); mutant; mutant = mutants.shift()) {
    const solution = writeSolution(mutant);
    const [byRun, byHunt] = [await isCaughtBy('run', solution), await isCaughtBy('hunt', solution)];
    tally['caught by run'] += byRun;
    tally['caught by hunt'] += byHunt;
    if (byRun && byHunt) continue;
    const isGap = byRun || byHunt || playsDifferently(solution, Reference);
    tally[isGap ? 'gaps' : 'play the same']++;
    const place = `${mutant.fileName}:${mutant.location.start.line + 1}`;
    console.log(
      `${isGap ? `GAP (run ${byRun}, hunt ${byHunt})` : 'same'}  ${place}  ${mutant.replacement}`,
    );
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
rmSync(scratch, { recursive: true });
console.table(tally);
process.exitCode = tally.gaps === 0 ? 0 : 1;
