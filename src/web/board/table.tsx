import { BIN_COUNT } from '../../katas/built-in/mancala/domain/layout';
import { differingBins, pictureOf } from '../../katas/built-in/mancala/drawing';
import { count } from '../../support/text';
import { BoardView } from '../board-view';
import { AddCase } from './add-case';
import type { Desk } from './desk';
import type { Film } from './film';
import { playOut, type Played } from './play-out';
import { Prediction } from './prediction';
import { standingClaim, type Claim } from './work';

export function Table({ desk, film: [frame, showFrames] }: { desk: Desk; film: Film }) {
  const { work, act, note } = desk;
  const { rules, guess, isPredicting } = work;
  const claim = standingClaim(work);
  const played = playOut(work.moves, rules);
  const unplayed = work.moves.length - played.moves.length;

  function play(bin: number, claimed: Claim | null = null): void {
    const moves = [...work.moves, bin];
    act({ moves, guess: null, claim: claimed });
    showFrames(playOut(moves, rules).frames.at(-1) ?? []);
  }

  function choose(bin: number): void {
    if (played.outcome !== 'NoError') return;
    if (guess) note({ guess: { ...guess, bin } });
    else if (isPredicting)
      act({ guess: { bin, outcome: 'NoError', bins: played.bins.map(String) }, claim: null });
    else play(bin);
  }

  const atOnce = (change?: () => void) => () => (showFrames([]), change?.());
  const marked = frame?.bin ?? guess?.bin;
  return (
    <>
      <BoardView
        label="board"
        picture={pictureOf('bins')}
        values={frame?.bins ?? played.bins}
        marked={
          marked === undefined ? differingBins(claim?.bins ?? played.bins, played.bins) : [marked]
        }
        onPlay={choose}
      />
      <p role="status">
        {claim && <ClaimVerdict claim={claim} played={played} />} {played.status}{' '}
        {unplayed > 0 && (
          <strong class="bad">
            Under these house rules move {played.moves.length} is refused, so the{' '}
            {count(unplayed, 'move')} after it cannot be played. They are kept, and come back if you
            change the rules back.
          </strong>
        )}
      </p>
      <div class="controls">
        <button aria-disabled={!desk.undo} onClick={atOnce(desk.undo)}>
          Undo
        </button>
        <button aria-disabled={!desk.redo} onClick={atOnce(desk.redo)}>
          Redo
        </button>
        <button onClick={atOnce(() => act({ moves: [], comment: '', guess: null, claim: null }))}>
          New game
        </button>
        <button aria-disabled={!frame} onClick={atOnce()}>
          Skip to the end
        </button>
        <label>
          <input
            type="checkbox"
            checked={isPredicting}
            onChange={() => (guess ? act : note)({ isPredicting: !isPredicting, guess: null })}
          />{' '}
          Predict before I see
        </label>
      </div>
      {desk.isOvertaken && (
        <p class="bad" role="alert">
          That change cannot be taken back, since another tab has changed the same line. Your lines
          are as they were.
        </p>
      )}
      <div class="controls">
        {[-1, BIN_COUNT].map((bin) => (
          <button onClick={() => choose(bin)}>Play {bin}</button>
        ))}
        <span class="faint wide">
          There are no such bins. Play one to test that code refuses it.
        </span>
      </div>
      {guess && (
        <Prediction
          guess={guess}
          onChange={(next) => note({ guess: next })}
          onReveal={(claimed) => play(guess.bin, claimed && { ...claimed, rules })}
        />
      )}
      <AddCase desk={desk} played={played} />
    </>
  );
}

function ClaimVerdict({ claim, played }: { claim: Claim; played: Played }) {
  const bins = differingBins(claim.bins, played.bins).map(
    (bin) => `${claim.bins[bin]} in bin ${bin}`,
  );
  const slips = [...(claim.outcome === played.outcome ? [] : [claim.outcome]), ...bins];
  if (slips.length === 0) return <strong class="good">✓ {claim.by} is right.</strong>;
  return (
    <strong class="bad">
      ✗ {claim.by} is wrong: it has {slips.join(', ')}.
    </strong>
  );
}
