// Answers kataref's protocol for JavaScript and TypeScript code. It knows no kata.
import { isMainThread, workerData } from 'node:worker_threads';
import { Server } from './server';
import type { NodeConfig } from './submission';
import { tick } from './ticker';

if (isMainThread)
  void new Server(JSON.parse(process.argv.pop() ?? '') as NodeConfig, __filename).serve();
else void tick(workerData as Int32Array);
