import { openCode, type Code, type HostOptions } from '../hosts/open';
import type { Host } from '../hosts/protocol';
import type { Kata } from '../katas/kata';

export type Implementation = Code | { readonly url: string };

/** How implementations are started, whichever they are. */
export type Hosting = Omit<HostOptions, 'signature'>;

export interface Subject {
  readonly implementation: Implementation;
  readonly hosting: Hosting;
}

/** A server shares its machine with who knows what, so it gets longer than a process does. */
const SERVER_PATIENCE = 2.5;

export function openSubject(kata: Kata, { implementation, hosting }: Subject): Host {
  if (!('url' in implementation))
    return openCode(implementation, { ...hosting, signature: kata.signature });
  if (!kata.server) throw new Error(`${kata.name} has no servers`);
  return kata.server.connect(implementation.url, hosting.timeoutSeconds * SERVER_PATIENCE);
}

/** Closes the host, however the work ends. */
export async function using<T>(host: Host, work: (host: Host) => Promise<T>): Promise<T> {
  try {
    return await work(host);
  } finally {
    await host.close();
  }
}
