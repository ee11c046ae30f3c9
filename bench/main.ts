import { availableParallelism } from 'node:os';
import { benchmarkCompare } from './compare';
import { benchmarkHangs } from './hangs';
import { benchmarkHunt } from './hunt';
import { benchmarkOwnKata } from './own-kata';
import { benchmarkRun } from './run';

const BENCHMARKS = {
  run: benchmarkRun,
  hunt: benchmarkHunt,
  compare: benchmarkCompare,
  hangs: benchmarkHangs,
  own: benchmarkOwnKata,
};

const wanted = process.argv.slice(2);
console.log(`Node ${process.version}, ${process.arch}, ${availableParallelism()} cores`);
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (wanted.length === 0 || wanted.includes(name)) benchmark();
}
