/** In each language, `count(way)` says how often it has been called with that way of keeping state. */
export const COUNTERS = {
  python: {
    ways: ['global', 'dataclass', 'decimal', 'environment', 'temporary', 'file', 'library'],
    files: {
      'counter.py': `import decimal, itertools, math, os, tempfile
from dataclasses import dataclass, field
calls = []
@dataclass
class Ticket:
    number: int = field(default_factory=itertools.count(1).__next__)
def appended(path):
    with open(path, "a") as file: file.write("x")
    return os.path.getsize(path)
def count(way):
    if way == "global":
        calls.append(1)
        return len(calls)
    if way == "dataclass": return Ticket().number
    if way == "decimal":
        decimal.getcontext().prec += 1
        return decimal.getcontext().prec - 28
    if way == "environment":
        os.environ["CALLS"] = os.environ.get("CALLS", "") + "x"
        return len(os.environ["CALLS"])
    if way == "library":
        math.calls = getattr(math, "calls", 0) + 1
        return math.calls
    return appended(os.path.join(tempfile.gettempdir() if way == "temporary" else ".", "calls"))
`,
    },
  },
  java: {
    ways: ['static', 'property', 'locale', 'temporary', 'file'],
    files: {
      'Counter.java': `import java.io.*; import java.util.*;
class Counter {
  static int calls;
  static long appended(File file) throws IOException {
    try (Writer out = new FileWriter(file, true)) { out.write("x"); }
    return file.length();
  }
  static long count(String way) throws IOException {
    if (way.equals("static")) return ++calls;
    if (way.equals("property")) {
      System.setProperty("calls", System.getProperty("calls", "") + "x");
      return System.getProperty("calls").length();
    }
    if (way.equals("locale")) {
      Locale.setDefault(new Locale("en", "US", Locale.getDefault().getVariant() + "x"));
      return Locale.getDefault().getVariant().length();
    }
    return appended(new File(way.equals("file") ? "." : System.getProperty("java.io.tmpdir"), "calls"));
  }
}`,
    },
  },
  node: {
    ways: ['module', 'environment', 'prototype', 'package', 'temporary', 'file'],
    files: {
      'counter.ts': `import { appendFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import tally from 'tally';
let calls = 0;
export function count(way: string): number {
  if (way === 'module') return ++calls;
  if (way === 'package') return tally();
  if (way === 'environment') return (process.env.CALLS = (process.env.CALLS ?? '') + 'x').length;
  if (way === 'prototype') return (Map.prototype.calls = (Map.prototype.calls ?? 0) + 1);
  const file = (way === 'file' ? '.' : tmpdir()) + '/calls';
  appendFileSync(file, 'x');
  return statSync(file).size;
}`,
      'node_modules/tally/index.js': 'let calls = 0; module.exports = () => ++calls;',
    },
  },
};

export const COUNTING_YAML = 'then:\n  counting by {way} gives {expected}: count(way)\n';

export const COUNTING_SOLUTION = `calls = []
def count(way):
    calls.append(way)
    return calls.count(way)
`;

/** A scenario that counts once for each of the expected answers. */
export const counting = (way: string, ...expected: number[]) =>
  expected.map((number) => `Then counting by ${way} gives ${number}`).join('; ');
