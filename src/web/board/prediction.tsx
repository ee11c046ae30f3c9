import { useLayoutEffect, useRef } from 'preact/hooks';
import { areaOf } from '../../katas/built-in/mancala/drawing';
import { OUTCOMES } from '../../katas/built-in/mancala/outcomes';
import type { Claim, Guess } from './work';

interface Props {
  readonly guess: Guess;
  readonly onChange: (guess: Guess) => void;
  readonly onReveal: (claim?: Claim) => void;
}

export function Prediction({ guess, onChange, onReveal }: Props) {
  const outcome = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    outcome.current?.focus();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);
  return (
    <form
      class="prediction"
      onSubmit={(event) => {
        event.preventDefault();
        onReveal({ by: 'Your prediction', outcome: guess.outcome, bins: guess.bins.map(Number) });
      }}
    >
      <label class="controls">
        What comes of playing bin {guess.bin}?
        <select
          ref={outcome}
          value={guess.outcome}
          onChange={(event) => onChange({ ...guess, outcome: event.currentTarget.value })}
        >
          {OUTCOMES.map((name) => (
            <option>{name}</option>
          ))}
        </select>
      </label>
      <div class="board">
        {guess.bins.map((stones, bin) => (
          <label class="bin" style={{ gridArea: areaOf(bin) }}>
            <small>{bin}</small>
            <input
              required
              inputMode="numeric"
              pattern="\d{1,3}"
              aria-label={`predicted stones in ${bin}`}
              value={stones}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) =>
                onChange({ ...guess, bins: guess.bins.with(bin, event.currentTarget.value) })
              }
            />
          </label>
        ))}
      </div>
      <div class="controls">
        <button class="primary">Check my prediction</button>
        <button type="button" onClick={() => onReveal()}>
          Fill it in for me
        </button>
      </div>
    </form>
  );
}
