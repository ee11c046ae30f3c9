import type { Observation } from '../../model/outcome';
import type { Step } from '../../model/scenario';
import type { Json } from '../../support/json';
import { stepOf, type EventCounts, type Gameplay, type Playing } from '../gameplay';

/** An event that is wrong this often stands out, however much else is. */
const TELLING_SHARE = 0.25;
/** With fewer right moves beside it, an event sets nothing apart. */
const LEAST_RIGHT_ELSEWHERE = 3;

type Shared =
  | 'leftOut'
  | 'canPlay'
  | 'whyUnwritable'
  | 'review'
  | 'simpler'
  | 'terms'
  | 'write'
  | 'listMoves'
  | 'standsOut'
  | 'hidesState'
  | 'isToldByScenarios';

/** Adds what the built-in games have in common: every move can be played, and the whole state is seen after it. */
export function asGame<D, Move extends Json>(
  game: Omit<Gameplay<D, Move>, Shared>,
): Gameplay<D, Move> {
  return {
    ...game,
    leftOut: [],
    canPlay: () => true,
    whyUnwritable: () => undefined,
    review: () => undefined,
    simpler: () => [],
    terms: { move: 'move', game: 'game' },
    write: (moves, trace) => writeGame(game, moves, trace),
    listMoves: (moves) => [...moves],
    standsOut,
    hidesState: false,
    isToldByScenarios: false,
  };
}

function standsOut({ wrong, right, allWrong, allRight }: EventCounts): boolean {
  if (allRight - right < LEAST_RIGHT_ELSEWHERE) return false;
  const holdsAllOfMany = wrong === allWrong && wrong > 2 && 2 * right < allRight;
  return holdsAllOfMany || wrong >= TELLING_SHARE * (wrong + right);
}

/** A scenario that plays the moves, checks each refusal where it happens, and then checks all that is observed. */
function writeGame<D, Move extends Json>(
  gameplay: Playing<D, Move>,
  moves: readonly Move[],
  trace: readonly Observation[],
): { steps: Step[]; tags: string[] } {
  const steps = gameplay.opening === undefined ? [] : [stepOf(gameplay.opening, 'Given')];
  let played = 0;
  trace.forEach((observation, at) => {
    const isLast = at === moves.length;
    if (!isLast && (at === 0 || !gameplay.isRefusal?.(observation))) return;
    if (at > played)
      steps.push(...gameplay.play(moves.slice(played, at)).map((phrase) => stepOf(phrase, 'When')));
    played = at;
    for (const [name, observable] of Object.entries(gameplay.observables).slice(
      0,
      isLast ? undefined : 1,
    )) {
      const value = observation[name];
      const phrase =
        value === undefined ? undefined : observable.check?.(value, moves.slice(0, at));
      if (phrase !== undefined) steps.push(stepOf(phrase, 'Then'));
    }
  });
  return {
    steps: steps.map(({ keyword, text, table }) => ({ keyword, text, table })),
    tags: [...new Set(steps.flatMap(({ tags = [] }) => tags))],
  };
}
