import { expect, it } from 'vitest';
import { Channel } from '../../src/execution/process/channel';
import { Child } from '../../src/execution/process/child';
import { unconfined } from '../../src/execution/sandbox/confinement';

const block = (milliseconds) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
const channelTo = (script) =>
  new Channel(
    new Child({ command: '/bin/sh', args: ['-c', script], cwd: '/', readable: [] }, unconfined()),
  );

it('keeps the last reply of a process that ends while kataref is busy', async () => {
  // The neighbour's exit makes Node reap both processes before it has read the reply.
  const neighbour = channelTo('echo x');
  const echo = channelTo('read line; sleep 0.15; echo "$line"');
  neighbour.child.output.once('data', () => {
    block(300);
    setImmediate(() => block(700));
  });
  const exchange = echo.exchange([1, 2].map((n) => ({ fields: `"n":${n}`, seconds: 60 })));
  block(60);
  expect(await exchange).toMatchObject({ replies: [{ n: 1 }], interruption: { kind: 'exit' } });
  await neighbour.child.ended;
});
