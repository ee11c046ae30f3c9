import { BIN_COUNT } from '../../katas/mancala/domain/layout';
import { differingBins, pictureOf } from '../../katas/mancala/drawing';
import { writeLine } from '../../katas/mancala/lines/scenario-file';
import { BoardView } from '../board-view';
import type { Film } from './film';
import { playOut, type Game } from './game';
import { Prediction, type Claim } from './prediction';
import type { Update, Work } from './work';

interface Props {
  readonly work: Work;
  readonly update: Update;
  readonly film: Film;
  readonly claim: Claim | undefined;
  readonly setClaim: (claim: Claim | undefined) => void;
}

export function Table({ work, update, film: [frame, showFrames], claim, setClaim }: Props) {
  const { rules, guess, comment, isPredicting } = work;
  const game = playOut(work.moves, rules);

  function goTo(moves: number[], changes: Partial<Work> = {}, claimed?: Claim): void {
    update({ moves, guess: undefined, ...changes });
    setClaim(claimed);
    showFrames(moves.length > game.moves.length ? (playOut(moves, rules).frames.at(-1) ?? []) : []);
  }

  function choose(bin: number): void {
    if (game.outcome !== 'NoError') return;
    if (isPredicting) update({ guess: { bin, outcome: 'NoError', bins: game.bins.map(String) } });
    else goTo([...game.moves, bin]);
  }

  const line = writeLine({ ...game, comment: comment.trim() });
  const marked = frame
    ? [frame.bin]
    : guess
      ? [guess.bin]
      : claim
        ? differingBins(claim.bins, game.bins)
        : [];
  return (
    <>
      <BoardView
        label="board"
        picture={pictureOf('bins')}
        values={frame?.bins ?? game.bins}
        marked={marked}
        onPlay={choose}
      />
      <p role="status">
        {claim && <ClaimVerdict claim={claim} game={game} />} {game.status}
      </p>
      <div class="controls">
        <button
          aria-disabled={game.moves.length === 0 && !guess}
          onClick={() => goTo(guess ? game.moves : game.moves.slice(0, -1))}
        >
          Undo
        </button>
        <button onClick={() => goTo([], { comment: '' })}>New game</button>
        {[-1, BIN_COUNT].map((bin) => (
          <button onClick={() => choose(bin)}>Play {bin}</button>
        ))}
        <label>
          <input
            type="checkbox"
            checked={isPredicting}
            onChange={() => update({ isPredicting: !isPredicting, guess: undefined })}
          />{' '}
          Predict before I see
        </label>
      </div>
      {guess && (
        <Prediction
          guess={guess}
          onChange={(next) => update({ guess: next })}
          onReveal={(claimed) => goTo([...game.moves, guess.bin], {}, claimed)}
        />
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          update({ lines: `${work.lines.trimEnd()}\n${line}\n`.replace(/^\n/, ''), comment: '' });
        }}
      >
        <pre aria-label="This case as a line">{line}</pre>
        <div class="controls">
          <input
            class="wide"
            aria-label="Comment"
            placeholder="What does this case show?"
            value={comment}
            onInput={(event) => update({ comment: event.currentTarget.value })}
          />
          <button class="primary">Add this case</button>
        </div>
      </form>
    </>
  );
}

function ClaimVerdict({ claim, game }: { claim: Claim; game: Game }) {
  const bins = differingBins(claim.bins, game.bins).map(
    (bin) => `${claim.bins[bin]} in bin ${bin}`,
  );
  const slips = [...(claim.outcome === game.outcome ? [] : [claim.outcome]), ...bins];
  if (slips.length === 0) return <strong class="good">✓ {claim.by} is right.</strong>;
  return (
    <strong class="bad">
      ✗ {claim.by} is wrong: it has {slips.join(', ')}.
    </strong>
  );
}
