import { useEffect, useState } from 'preact/hooks';
import type { Rules } from '../../katas/house-rules';
import { afterAction, afterRedo, afterUndo, canUndo, type History, type Reverted } from './history';
import { keepInTab, load, removedLines, save, storedGames, storedWork } from './storage';
import { isPartOf, missingFrom, type Changes, type Game, type Work } from './work';

/** The work, and every way to change it. Each change is stored at once. */
export interface Desk {
  readonly work: Work;
  /** A change that Undo takes back. Changes with the same `typing`, one after another, are one. */
  readonly act: (changes: Changes, typing?: string) => void;
  /** Typing that stays when a move is taken back. */
  readonly note: (changes: Changes) => void;
  readonly undo?: () => void;
  readonly redo?: () => void;
  /** The last Undo or Redo could do nothing, since another tab has changed the same line. */
  readonly isOvertaken: boolean;
  readonly otherGames: readonly Game[];
  readonly removedLines: readonly string[];
  readonly isKept: boolean;
}

export function useDesk(givenRules: Rules): Desk {
  const [history, setHistory] = useState(() => load(givenRules));
  const [isKept, setKept] = useState(true);
  const [isOvertaken, setOvertaken] = useState(false);
  useEffect(() => {
    keepInTab(load(givenRules));
    const followLines = (): void =>
      setHistory((now) => ({
        ...now,
        work: { ...now.work, lines: storedWork()?.lines ?? now.work.lines },
      }));
    // A page that Back has woken has missed what other tabs did meanwhile.
    const events = ['storage', 'pageshow'];
    events.forEach((event) => addEventListener(event, followLines));
    return () => events.forEach((event) => removeEventListener(event, followLines));
  }, [givenRules]);

  const { work } = history;
  function goTo(next: History): void {
    setHistory(next);
    setKept(save(next, work));
    setOvertaken(false);
  }
  function revert({ history: next, isRefused }: Reverted): void {
    goTo(next);
    setOvertaken(isRefused);
  }
  return {
    work,
    isKept,
    isOvertaken,
    act: (changes, typing) => goTo(afterAction(history, changes, typing)),
    note: (changes) => goTo({ ...history, work: { ...work, ...changes } }),
    undo: canUndo(history) ? () => revert(afterUndo(history)) : undefined,
    redo: history.undone.length > 0 ? () => revert(afterRedo(history)) : undefined,
    removedLines: missingFrom(work.lines, removedLines()),
    otherGames: storedGames().filter((game) => !isPartOf(game, work)),
  };
}
