#!/usr/bin/env node
import { runKataref } from './program';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void runKataref(process.argv.slice(2));
