import type { Picture } from '../katas/gameplay';
import { ACCEPTED } from '../katas/own/outcomes';
import type { Observation } from '../model/outcome';
import { sameJson, type Json } from '../support/json';
import { plain, printable } from '../support/text';
import { BoardView } from './board-view';

interface Props {
  readonly label: string;
  readonly picture?: Picture;
  readonly seen: Observation;
  /** What differs from this is marked. */
  readonly other?: Observation;
}

export function ObservationView({ label, picture, seen, other }: Props) {
  const fits = (value?: Json): value is number[] =>
    Array.isArray(value) && value.length === picture?.cells.length && value.every(Number.isInteger);
  return (
    <div>
      <h4>{label}</h4>
      {Object.entries(seen).map(([name, value], _, all) => {
        // Beside an answer, it goes without saying.
        if (name === 'outcome' && value === ACCEPTED && all.length > 1) return null;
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
