// Answers kataref's protocol for JavaScript and TypeScript code. It knows no kata.
import { isMainThread, workerData } from 'node:worker_threads';
import { Lines } from './lines';
import { Server } from './server';
import type { NodeConfig } from './submission';
import { tick } from './ticker';

if (isMainThread) {
  const lines = new Lines(3);
  void new Server(JSON.parse(lines.read() ?? '') as NodeConfig, lines, __filename).serve();
} else void tick(workerData as Int32Array);
