import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Answer, KalahaApi } from './api';

const MAX_BODY_BYTES = 16 * 1024;

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

export function routesOf(api: () => KalahaApi): Hono {
  const send = (context: Context, { status, body }: Answer) => context.json(body, status);
  const onError = (context: Context) => context.json({ error: 'The body is too large' }, 413);
  return new Hono()
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError }))
    .post('/api/game/new', async (context) =>
      send(context, api().newGame(await context.req.text())),
    )
    .patch('/api/game/play', async (context) => send(context, api().play(await context.req.text())))
    .get('/api/game/:id', (context) => send(context, api().show(context.req.param('id'))));
}

/** Port 0 takes any free port. */
export function listen(app: Hono, port: number, host: string): Promise<RunningServer> {
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  const close = () =>
    new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections());
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => {
      const { address, family, port: taken } = server.address() as AddressInfo;
      resolve({ url: `http://${family === 'IPv6' ? `[${address}]` : address}:${taken}`, close });
    });
  });
}
