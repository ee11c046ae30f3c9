import { LocalHost } from '../hosts/local-host';
import type { Host } from '../hosts/protocol';
import type { Kata, Rules } from './kata';

/** The reference as scenarios meet it: behind a real server, where the kata has one. */
export function openReference(kata: Kata, rules: Rules): Host {
  return kata.server?.startReference(rules) ?? new LocalHost(kata.classes(rules, []));
}
