import { useState } from 'preact/hooks';
import { verdictAt, type Column, type Comparison } from '../../judge/compare/comparison';
import type { Picture } from '../../katas/gameplay';
import { sameJson, type Json, type Observation } from '../../support/json';
import { plain, printable } from '../../support/text';
import { BoardView } from '../board-view';

interface Props {
  readonly comparison: Comparison;
  readonly column: Column;
  readonly index: number;
}

export function Replay({ comparison, column, index }: Props) {
  const { picture, games, unit = 'move' } = comparison.expected ?? {};
  const { labels: moves, trace } = games?.[index] ?? {};
  const { steps = '' } = comparison.cases[index] ?? {};
  const replay = column.replays[index];
  const failure = column.failures[index];
  const [at, setAt] = useState(replay?.at ?? moves?.length ?? 0);
  const wanted = trace?.[at];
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
              {at === 0 ? 'At the start' : `After ${unit} ${at} (${moves[at - 1]})`}
              {at === replay?.at && <strong class="bad">: the first that is wrong</strong>}
            </span>
          </div>
          <div class="side-by-side">
            <ObservationView label="expected" picture={picture} seen={wanted} other={seen} />
            {seen ? (
              <ObservationView label="actual" picture={picture} seen={seen} other={wanted} />
            ) : (
              <p class="faint">
                The code's answer to this {unit} was not recorded. "kataref run --impl" plays any
                scenario in full.
              </p>
            )}
          </div>
        </>
      )}
      {!moves && ending && <ObservationView label="actual" picture={picture} seen={ending} />}
      {typeof failure === 'string' && <pre>{printable(failure)}</pre>}
      <details open={!moves || unit !== 'move'}>
        <summary>The steps</summary>
        <pre>{printable(steps)}</pre>
      </details>
    </div>
  );
}

interface Shown {
  readonly label: string;
  readonly picture?: Picture;
  readonly seen: Observation;
  readonly other?: Observation;
}

function ObservationView({ label, picture, seen, other }: Shown) {
  const fits = (value?: Json): value is number[] =>
    Array.isArray(value) && value.length === picture?.cells.length && value.every(Number.isInteger);
  return (
    <div>
      <h3>{label}</h3>
      {Object.entries(seen).map(([name, value]) => {
        const counterpart = other?.[name];
        if (name === picture?.observable && fits(value)) {
          const marked = fits(counterpart)
            ? value.flatMap((cell, at) => (cell === counterpart[at] ? [] : at))
            : [];
          return <BoardView label={label} picture={picture} values={value} marked={marked} />;
        }
        const differs = counterpart !== undefined && !sameJson(value, counterpart);
        return (
          <div class={differs ? 'bad' : ''}>
            {differs && '≠ '}
            {name}: {printable(plain(value))}
          </div>
        );
      })}
    </div>
  );
}
