import { useEffect, useState } from 'preact/hooks';
import { verdictAt, type Column, type Comparison } from '../../judge/compare/comparison';
import { requireKata } from '../../katas';
import { differingBins, isBoard } from '../../katas/mancala/drawing';
import { describeMoveAt } from '../../katas/sights';
import { referenceTracer, type Trace } from '../../katas/trace';
import type { Sight } from '../../scenarios/scenario';
import { sameJson } from '../../support/json';
import { plain, printable } from '../../support/text';
import { BoardView } from '../board-view';

interface Props {
  readonly comparison: Comparison;
  readonly column: Column;
  readonly index: number;
}

/** The page carries the reference, and plays the expected side itself. */
export function Replay({ comparison, column, index }: Props) {
  const kata = requireKata(comparison.kata);
  const { moves = null, steps = '' } = comparison.cases[index] ?? {};
  const replay = column.replays[index];
  const failure = column.failures[index];
  const [expected, setExpected] = useState<Trace>();
  const [at, setAt] = useState(replay?.at ?? moves?.length ?? 0);
  useEffect(() => {
    if (moves)
      void referenceTracer(kata, comparison.rules)
        .trace([moves])
        .then(([trace]) => setExpected(trace));
  }, [kata, comparison, moves]);

  const wanted = expected?.[at];
  const isLast = at === moves?.length;
  const ending =
    verdictAt(column, index) === 'passed'
      ? wanted
      : typeof failure === 'object'
        ? failure
        : undefined;
  const seen = replay
    ? at < replay.at
      ? wanted
      : replay.sights[at - replay.at]
    : isLast
      ? ending
      : undefined;
  return (
    <div class="replay">
      {moves && wanted && (
        <>
          <div class="controls">
            <button aria-disabled={at === 0} onClick={() => setAt(Math.max(0, at - 1))}>
              ← Back
            </button>
            <input
              type="range"
              aria-label="Move"
              min={0}
              max={moves.length}
              value={at}
              onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
            />
            <button aria-disabled={isLast} onClick={() => setAt(Math.min(moves.length, at + 1))}>
              Next →
            </button>
            <span role="status">
              {at === 0 ? 'At' : 'After'} {describeMoveAt(kata.model, moves, at)}
              {at === replay?.at && <strong class="bad">: the first that is wrong</strong>}
            </span>
          </div>
          <div class="side-by-side">
            <SightView label="expected" sight={wanted} other={seen} />
            {seen ? (
              <SightView label="actual" sight={seen} other={wanted} />
            ) : (
              <p class="faint">
                The code's answer to this move was not recorded. "kataref run --impl" plays any
                scenario in full.
              </p>
            )}
          </div>
        </>
      )}
      {typeof failure === 'string' && <pre>{printable(failure)}</pre>}
      <details open={!moves}>
        <summary>The steps</summary>
        <pre>{printable(steps)}</pre>
      </details>
    </div>
  );
}

function SightView({ label, sight, other }: { label: string; sight: Sight; other?: Sight }) {
  return (
    <div>
      <h3>{label}</h3>
      {Object.entries(sight).map(([fact, value]) => {
        const counterpart = other?.[fact];
        if (isBoard(value))
          return (
            <BoardView
              label={label}
              bins={value}
              marked={isBoard(counterpart) ? differingBins(value, counterpart) : []}
            />
          );
        const differs = counterpart !== undefined && !sameJson(value, counterpart);
        return (
          <div class={differs ? 'bad' : ''}>
            {differs && '≠ '}
            {fact}: {printable(plain(value))}
          </div>
        );
      })}
    </div>
  );
}
