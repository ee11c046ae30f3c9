import { expect, it } from 'vitest';
import { kataWith } from '../support/own-kata';
import { HAS } from '../support/tools';

/** Each function is called with a value, and must give what is expected. */
const CASES = {
  python: {
    file: 'a.py',
    code: `from __future__ import annotations
import functools
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Dict, Optional
Tier = Enum("Tier", "BASIC GOLD")
def logged(f):
    def wrapper(*args): return f(*args)
    return wrapper
def exact(n: Decimal): return n + Decimal("0.2") == Decimal("0.3")
def third(n: Fraction): return str(n / 3)
def maybe(t: Optional[Tier]): return t and t.value
def text_or_tier(t: Tier | str): return t
def many(ts: list[Tier]): return [t.value for t in ts]
def priced(d: Dict[Tier, Decimal]): return [[k.value, str(v)] for k, v in d.items()]
@functools.lru_cache
def cached(t: Tier): return t.value
@logged
def wrapped(*ts: Tier): return ts[0].value
@dataclass
class Card:
    tier: Tier
    def __iter__(self): return iter([self.tier.value])
class Tools:
    class Size(Enum):
        BIG = 7
    @classmethod
    def nested(cls, size: Size): return size.value
def endless(x): return -x
def power(n): return 10 ** n`,
    calls: [
      ['exact', '0.1', 'true'],
      ['third', '2', '"2/3"'],
      ['maybe', 'GOLD', '2'],
      ['maybe', 'null', 'null'],
      ['text_or_tier', 'anything', 'anything'],
      ['many', '[GOLD, BASIC]', '[2, 1]'],
      ['priced', '{GOLD: 1.5}', '[[2, "1.5"]]'],
      ['cached', 'GOLD', '2'],
      ['wrapped', 'GOLD', '2'],
      ['Card', 'GOLD', '[2]'],
      ['nested', 'BIG', '7'],
      ['endless', 'Infinity', '-Infinity'],
      ['power', '5000', `1${'0'.repeat(5000)}`],
    ],
  },
  java: {
    file: 'A.java',
    code: `import java.math.*; import java.util.*;
enum Tier { BASIC, GOLD }
class A {
  static char[] same(char[] letters) { return letters; }
  static char[][] grid(int n) { return new char[][] { { 'X', 'O' } }; }
  static int maybe(Optional<Tier> tier) { return tier.map(Tier::ordinal).orElse(-1); }
  static BigDecimal exact(BigDecimal n) { return n.add(new BigDecimal("1.00")); }
  static float cents(int n) { return n * 1.03f; }
  static float grown(float p) { for (int year = 0; year < 10; year++) p *= 1.05f; return p; }
  static String back(StringBuilder text) { return text.reverse().toString(); }
  static double endless(float x) { return -x; }
}`,
    calls: [
      ['same', 'ab', 'ab'],
      ['same', '[a, b]', '[a, b]'],
      ['grid', '1', '[[X, O]]'],
      ['grid', '1', '[XO]'],
      ['maybe', 'GOLD', '1'],
      ['maybe', 'null', '-1'],
      ['exact', '18446744073709551614', '18446744073709551615'],
      ['cents', '250007', '257507.21'],
      ['grown', '100000', '162889.46267774'],
      ['back', 'ab', 'ba'],
      ['endless', 'Infinity', '-Infinity'],
    ],
  },
  node: {
    file: 'a.ts',
    code: `enum Tier { Basic, Gold }
type Money = bigint;
const memo = (f) => (...args) => f(...args);
export function next(n: bigint) { return n + 1n; }
export function total(all: readonly Money[] | null) { return all.reduce((a, b) => a + b, 0n); }
export function priced(prices: Map<Tier, bigint>) { return prices.get(Tier.Gold) + 1n; }
export function pair([a, b]: [bigint, number]) { return [a + 1n, b + 1]; }
export function rest(...all: bigint[]) { return all[0] + 1n; }
export function rough(n: number) { return n / 1e19; }
export function tiers(n: number): Set<Tier> { return new Set([Tier.Gold]); }
export const wrapped = memo((n: bigint) => n + 1n);
export const typed: (n: bigint) => bigint = (n) => n + 1n;
export function given(n = 0n) { return n + 1n; }
export const endless = (x: number) => -x;`,
    calls: [
      ['next', '1', '2'],
      ['total', '[1, 2]', '3'],
      ['priced', '{Gold: 1}', '2'],
      ['pair', '(1, 1)', '(2, 2)'],
      ['rest', '1', '2'],
      ['rough', '20000000000000000000', '2'],
      ['tiers', '1', '{Gold}'],
      ['wrapped', '1', '2'],
      ['typed', '1', '2'],
      ['given', '1', '2'],
      ['endless', 'Infinity', '-Infinity'],
    ],
  },
};

it.for(Object.entries(CASES))(
  'in %s, an argument arrives in its declared type',
  async ([language, { file, code, calls }], { skip }) => {
    skip(!HAS[language]);
    const names = [...new Set(calls.map(([name]) => name))];
    const { verdicts, output } = await kataWith(
      `then:\n${names.map((name) => `  ${name} of {x} is {expected}: ${name}(x)`).join('\n')}`,
      calls.map(([name, value, expected]) => `Then ${name} of ${value} is ${expected}`),
      { [`code/${file}`]: code },
    ).judge('code', '--all');
    expect(verdicts, output).toEqual(calls.map(() => 'passed'));
  },
);
