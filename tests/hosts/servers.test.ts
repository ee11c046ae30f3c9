import { createServer } from 'node:http';
import { describe, expect, it } from 'vitest';
import { katarefJson, runSteps } from '../support/kataref';
import { changed, example, startServer } from '../support/solutions';
import { HAS, SLOW } from '../support/tools';

const SERVER = example('kalaha/python/server.py');

describe.skipIf(!HAS.python).concurrent('a Kalaha server', () => {
  it('passes when it is right, even if it gives every game the same id', async (context) => {
    const url = await startServer(changed(SERVER, 'len(games) + 1', '7'), context);
    expect((await katarefJson(['run', 'kalaha', '--impl', url])).code).toBe(0);
  });

  it.for([
    ['Player 1 ends in their own row', 'if last != store:', 'if not store - 6 <= last <= store:'],
    ["The mover's store", 'pitId not in row', 'pitId not in (*row, store)'],
    [
      'Player 1 captures the last stones',
      'not any(holes[0:6]) or not any(holes[7:13])',
      'not any(holes[pit] for pit in row)',
    ],
    [
      'The leftovers decide the winner',
      'totals[seat] == max(totals)',
      'holes[7 * seat + 6] == max(holes[6], holes[13])',
    ],
  ])(
    'with a fault of the assignment\'s own server fails "%s"',
    SLOW,
    async ([name, right, wrong], context) => {
      const url = await startServer(changed(SERVER, right, wrong), context);
      const { code, scenarios } = await katarefJson(['run', 'kalaha', '--impl', url]);
      expect(scenarios).toContainEqual(expect.objectContaining({ name, verdict: 'failed' }));
      expect(code).toBe(1);
    },
  );
});

async function listen(handler, { onTestFinished }) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

describe.concurrent('a misbehaving server', () => {
  const play = (url) =>
    runSteps(
      'kalaha',
      'When user 1 starts a game against user 1\nThen the request is refused',
      '--impl',
      url,
      '--timeout',
      '1',
    );

  it.for([
    ['never answers', () => undefined, 'timed-out', 'did not answer'],
    ['never finishes', (_, answer) => answer.write('['), 'timed-out', 'did not answer'],
    [
      'answers too much',
      (_, answer) => answer.end('x'.repeat(2_000_000)),
      'failed',
      'limit of 1 MB',
    ],
    ['answers 500', (_, answer) => answer.writeHead(500).end('oops'), 'failed', '500 "oops"'],
  ])('that %s', SLOW, async ([, handler, verdict, cause], context) => {
    const { scenarios } = await play((await listen(handler, context)).url);
    expect(scenarios).toMatchObject([{ verdict, message: expect.stringContaining(cause) }]);
  });

  it('is not followed when it redirects', async (context) => {
    let visits = 0;
    const elsewhere = await listen(
      (_, answer) => answer.writeHead(400).end(`${++visits}`),
      context,
    );
    const { url } = await listen(
      (_, answer) => answer.writeHead(307, { location: elsewhere.url }).end(),
      context,
    );
    expect([(await play(url)).verdicts, visits]).toEqual([['failed'], 0]);
  });

  it('gets one message when it is down', async (context) => {
    const { url, close } = await listen(() => undefined, context);
    close();
    const { code, stdout, verdicts } = await katarefJson(['run', 'kalaha', '--impl', url]);
    expect(stdout.match(/No server answers/g)).toHaveLength(1);
    expect([code, new Set(verdicts)]).toEqual([1, new Set(['not-run'])]);
  });
});
