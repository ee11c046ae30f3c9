import { LocalHost } from '../hosts/local-host';
import { mistakesUnder } from './house-rules';
import type { Kata, Rules } from './kata';
import type { Mistake } from './model';

/** Each known mistake that can show under the rules, with a host that makes it. */
export function mistakenHosts(kata: Kata, rules: Rules): [Mistake, LocalHost][] {
  return mistakesUnder(kata, rules).map((mistake) => [
    mistake,
    new LocalHost(kata.classes(rules, [mistake])),
  ]);
}
