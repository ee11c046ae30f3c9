import { useEffect, useState } from 'preact/hooks';
import type { Rules } from '../../katas/house-rules';
import { parseJson, sameJson } from '../../support/json';

/** A move that has been chosen, and what the student thinks will come of it. */
export interface Guess {
  readonly bin: number;
  readonly outcome: string;
  readonly bins: string[];
}

/** All that the student has done on the page. */
export interface Work {
  /** The rules that the page was written with. */
  readonly givenRules: Rules;
  readonly rules: Rules;
  readonly moves: number[];
  readonly comment: string;
  readonly isPredicting: boolean;
  readonly guess?: Guess;
  readonly lines: string;
}

export type Update = (changes: Partial<Work>) => void;

const KEY = `kataref-board:${location.pathname}`;

/** The work, kept in the browser at every change so that a reload loses nothing. */
export function useWork(givenRules: Rules): { work: Work; update: Update; isKept: boolean } {
  const [work, setWork] = useState(() => load(givenRules));
  const [isKept, setKept] = useState(true);
  useEffect(() => {
    // Otherwise a second tab would write its stale lines over this one's.
    const follow = (): void => setWork(load(givenRules));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [givenRules]);

  function update(changes: Partial<Work>): void {
    const next = { ...work, ...changes };
    setWork(next);
    try {
      localStorage.setItem(KEY, JSON.stringify(next));
    } catch {
      setKept(false);
    }
  }
  return { work, update, isKept };
}

function load(givenRules: Rules): Work {
  const blank: Work = {
    givenRules,
    rules: givenRules,
    moves: [],
    comment: '',
    isPredicting: false,
    lines: '',
  };
  try {
    const work = {
      ...blank,
      ...(parseJson(localStorage.getItem(KEY) ?? '') as Partial<Work> | undefined),
    };
    return sameJson(work.givenRules, givenRules)
      ? work
      : { ...work, givenRules, rules: givenRules };
  } catch {
    return blank;
  }
}
