import type { Rules } from '../../katas/house-rules';
import { parseJson, sameJson } from '../../support/json';
import { isPartOf, type Game, type History, type Work } from './work';

/** In localStorage, the lines of all tabs and the latest game. In sessionStorage, this tab's own history. */
const KEY = `kataref-board:${location.pathname}`;
const GAMES_KEY = `${KEY}:games`;
const MOST_GAMES = 200;

/** A browser may refuse even to be asked. */
function read(storage: () => Storage, key: string): unknown {
  try {
    return parseJson(storage().getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

export const storedWork = () => read(() => localStorage, KEY) as Partial<Work> | undefined;

/** Every game of every tab, the latest first. */
export const storedGames = () => (read(() => localStorage, GAMES_KEY) ?? []) as Game[];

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
    const games = [earlier, history.work].reduce(shelved, storedGames());
    localStorage.setItem(GAMES_KEY, JSON.stringify(games));
    keepInTab(history);
    return true;
  } catch {
    return false;
  }
}

/** So that a reload shows this tab's game, whatever other tabs have done since. */
export function keepInTab(history: History): void {
  // Long lines make a long history, and the oldest steps give way first.
  for (let { done } = history; ; done = done.slice(Math.ceil(done.length / 2))) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify({ ...history, done }));
    } catch {
      if (done.length === 0) return;
    }
  }
}

function shelved(games: readonly Game[], { rules, moves, comment }: Game): Game[] {
  const game = { rules, moves, comment };
  const isBlank = moves.length === 0 && comment === '';
  if (isBlank || games.some((other) => isPartOf(game, other))) return [...games];
  return [game, ...games.filter((other) => !isPartOf(other, game))].slice(0, MOST_GAMES);
}
