import { availableParallelism } from 'node:os';
import { benchmarkCompare } from './compare';
import { benchmarkHangs } from './hangs';
import { benchmarkHunt } from './hunt';
import { benchmarkLines } from './lines';
import { benchmarkOwnKata } from './own-kata';
import { benchmarkPeers } from './peers';
import { benchmarkPrograms } from './programs';
import { benchmarkRun } from './run';

const BENCHMARKS = {
  run: benchmarkRun,
  hunt: benchmarkHunt,
  compare: benchmarkCompare,
  hangs: benchmarkHangs,
  lines: benchmarkLines,
  own: benchmarkOwnKata,
  peers: benchmarkPeers,
  programs: benchmarkPrograms,
};

async function main(wanted: string[]): Promise<void> {
  console.log(`Node ${process.version}, ${process.arch}, ${availableParallelism()} cores`);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (wanted.length === 0 || wanted.includes(name))
      await benchmark(wanted.filter((word) => !(word in BENCHMARKS)));
  }
}

void main(process.argv.slice(2));
