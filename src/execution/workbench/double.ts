import type { Json } from '../../support/json';
import type { DoubleScript } from '../protocol';
import type { Instance } from './members';
import { toJson } from './values';

class OutOfAnswers extends Error {}

/** A stand-in that gives scripted answers, and records each call in `calls`. */
export function makeDouble(script: DoubleScript, calls: Json[]): Instance {
  const double: Instance = {};
  for (const [method, scripted] of Object.entries(script)) {
    const answers = scripted && [...scripted];
    const snakeCase = method.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    double[method] = double[snakeCase] = (...args: unknown[]) => {
      calls.push([method, ...args.map((arg) => toJson(arg))]);
      if (answers?.length === 0) {
        throw new OutOfAnswers(`${method} was called again after its last answer`);
      }
      return answers?.shift();
    };
  }
  return double;
}
