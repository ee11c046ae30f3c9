import type { Rules } from '../../katas/house-rules';
import { parseJson, sameJson } from '../../support/json';
import { safely } from '../../support/safely';
import { splitLines } from '../../support/text';
import type { History } from './history';
import { isKeystroke, isPartOf, missingFrom, type Game, type Work } from './work';

/** In localStorage, the lines of all tabs and the latest game. In sessionStorage, this tab's own history. */
const KEY = `kataref-board:${location.pathname}`;
const GAMES_KEY = `${KEY}:games`;
const REMOVED_KEY = `${KEY}:removed`;
const MOST = { games: 200, removedLines: 2_000 };

/** A browser may refuse even to be asked. */
function read(storage: () => Storage, key: string): unknown {
  return safely(() => parseJson(storage().getItem(key) ?? ''));
}

export const storedWork = () => read(() => localStorage, KEY) as Partial<Work> | undefined;

/** Every game of every tab, the latest first. */
export const storedGames = () => (read(() => localStorage, GAMES_KEY) ?? []) as Game[];

/** Lines that were deleted, replaced or undone, the latest first. */
export const removedLines = () => (read(() => localStorage, REMOVED_KEY) ?? []) as string[];

export function load(givenRules: Rules): History {
  const blank = {
    givenRules,
    rules: givenRules,
    moves: [],
    comment: '',
    isPredicting: false,
    lines: '',
  };
  const own = read(() => sessionStorage, KEY) as History | undefined;
  const shared = storedWork();
  const work: Work = {
    ...blank,
    ...shared,
    ...own?.work,
    lines: shared?.lines ?? own?.work.lines ?? '',
  };
  const history = { work, done: own?.done ?? [], undone: own?.undone ?? [] };
  return sameJson(work.givenRules, givenRules)
    ? history
    : { ...history, work: { ...work, givenRules, rules: givenRules } };
}

/** Says whether the browser has kept it. */
export function save(history: History, earlier: Work): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(history.work));
    localStorage.setItem(GAMES_KEY, JSON.stringify(gamesAfter(earlier, history.work)));
    const removed = linesLost(earlier.lines, history.work.lines);
    if (removed.length > 0)
      localStorage.setItem(
        REMOVED_KEY,
        JSON.stringify([...new Set([...removed, ...removedLines()])].slice(0, MOST.removedLines)),
      );
    keepInTab(history);
    return true;
  } catch {
    return false;
  }
}

/** So that a reload shows this tab's game, whatever other tabs have done since. */
export function keepInTab(history: History): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(history));
  } catch {
    // The game is among the stored ones all the same.
  }
}

/** A name that is being typed stands once, as it is now. */
function gamesAfter(earlier: Game, now: Game): Game[] {
  const isSame = (one: Game, other: Game): boolean => isPartOf(one, other) && isPartOf(other, one);
  const isTyping =
    isSame({ ...earlier, comment: now.comment }, now) && isKeystroke(earlier.comment, now.comment);
  const others = isTyping
    ? storedGames().filter((game) => !isSame(game, earlier))
    : shelved(storedGames(), earlier);
  return shelved(others, now);
}

function linesLost(earlier: string, now: string): string[] {
  return isKeystroke(earlier, now) ? [] : missingFrom(now, splitLines(earlier));
}

function shelved(games: readonly Game[], { rules, moves, comment }: Game): Game[] {
  const game = { rules, moves, comment };
  const isBlank = moves.length === 0 && comment === '';
  if (isBlank || games.some((other) => isPartOf(game, other))) return [...games];
  return [game, ...games.filter((other) => !isPartOf(other, game))].slice(0, MOST.games);
}
