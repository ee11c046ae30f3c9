import type { Host } from '../../../execution/host';
import { HttpClient, type Transport } from '../../../execution/http';
import { LocalHost, type Classes } from '../../../execution/local-host';
import { once } from '../../../support/collections';
import { KalahaClient, NEW_GAME, PLAY } from './client';
import type { KalahaApi } from './domain/api';
import { listen, routesOf } from './domain/server';

/** The reference answers at once, so this bounds only a machine that has stalled. */
const REFERENCE_TIMEOUT_SECONDS = 60;

/** The client class, with a transport made anew for each scenario. */
function clientOver(newTransport: () => Transport): Classes {
  return {
    KalahaClient: class extends KalahaClient {
      constructor() {
        super(newTransport());
      }
    },
  };
}

export function connect(url: string, timeoutSeconds: number): Host {
  const http = new HttpClient(url, timeoutSeconds);
  return new LocalHost(
    clientOver(() => http.send),
    http,
  );
}

/** A real server on a free port, which begins each scenario with no games. */
export function serveOnFreePort(newApi: () => KalahaApi): Host {
  let api = newApi();
  let stop: (() => Promise<void>) | undefined;
  const start = once(async () => {
    const server = await listen(
      routesOf(() => api),
      0,
      '127.0.0.1',
    );
    const http = new HttpClient(server.url, REFERENCE_TIMEOUT_SECONDS);
    stop = () => http.close().then(() => server.close());
    return http;
  });
  const newTransport = (): Transport => {
    api = newApi();
    return async (...request) => (await start()).send(...request);
  };
  return new LocalHost(clientOver(newTransport), { close: async () => stop?.() });
}

/** The same API with no network in between, for when thousands of games are wanted. */
export function inMemory(newApi: () => KalahaApi): Host {
  const classes = clientOver(() => {
    const api = newApi();
    return (method, path, body = '') => {
      const route = `${method} ${path}`;
      const shown = /^GET \/api\/game\/([^/]+)$/.exec(route)?.[1];
      try {
        if (route === NEW_GAME.join(' ')) return api.newGame(body);
        if (route === PLAY.join(' ')) return api.play(body);
        return shown === undefined ? { status: 404, body: 'Not Found' } : api.show(shown);
      } catch {
        return { status: 500, body: 'Internal Server Error' };
      }
    };
  });
  return new LocalHost(classes);
}
