import { writeLine } from '../../katas/built-in/mancala/lines/scenario-file';
import { splitLines } from '../../support/text';
import type { Desk } from './desk';
import type { Played } from './play-out';
import { withLine } from './work';

export function AddCase({ desk: { work, act, note }, played }: { desk: Desk; played: Played }) {
  const { comment, guess, lines } = work;
  const line = writeLine({ ...played, comment: comment.trim() });
  const twin = splitLines(lines).findIndex((other) =>
    comment.trim() === '' ? other.startsWith(line) : other === line,
  );
  const canAdd = !guess && twin < 0;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (canAdd) act({ lines: withLine(lines, line), comment: '' });
      }}
    >
      <pre aria-label="This case as a line">{line}</pre>
      <div class="controls">
        <input
          class="wide"
          aria-label="Comment"
          placeholder="What does this case show?"
          value={comment}
          onInput={(event) => note({ comment: event.currentTarget.value })}
        />
        <button class="primary" aria-disabled={!canAdd}>
          Add this case
        </button>
      </div>
      <p aria-live="polite" class={guess ? 'faint' : 'good'}>
        {guess
          ? `Finish your prediction first, so that the case has the move from bin ${guess.bin}.`
          : twin >= 0 && `✓ Added: this case is line ${twin + 1}.`}
      </p>
    </form>
  );
}
