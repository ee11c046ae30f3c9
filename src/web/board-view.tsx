import { BIN_COUNT, isStore, ownerOf, STORES } from '../katas/mancala/domain/layout';
import { range } from '../support/collections';
import { count } from '../support/text';
import './board-view.css';

const MOST_DOTS = 12;

interface Props {
  readonly label: string;
  readonly bins: readonly number[];
  /** Bins to draw attention to. They get brackets as well as a colour. */
  readonly marked?: readonly number[];
  /** Makes each bin a button. */
  readonly onPlay?: (bin: number) => void;
}

/** Where a bin lies in a grid of 2 rows by 8 columns. */
export function areaOf(bin: number): string {
  if (isStore(bin)) return `1 / ${bin === STORES[1] ? 8 : 1} / span 2`;
  return ownerOf(bin) === 1 ? `2 / ${bin + 2}` : `1 / ${BIN_COUNT - bin}`;
}

export function BoardView({ label, bins, marked = [], onPlay }: Props) {
  return (
    <div class="board" role="group" aria-label={label}>
      {range(0, BIN_COUNT - 1).map((bin) => {
        const stones = bins[bin] ?? 0;
        const isMarked = marked.includes(bin);
        const looks = {
          class: isMarked ? 'bin marked' : 'bin',
          style: { gridArea: areaOf(bin) },
          'aria-label': `${isStore(bin) ? 'store' : 'bin'} ${bin}: ${count(stones, 'stone')}${isMarked ? ', marked' : ''}`,
          children: (
            <>
              <small>{bin}</small>
              <b>{isMarked ? `[${stones}]` : stones}</b>
              <span>{'●'.repeat(Math.max(0, Math.min(stones, MOST_DOTS)))}</span>
            </>
          ),
        };
        return onPlay ? (
          <button {...looks} onClick={() => onPlay(bin)} />
        ) : (
          <div {...looks} role="img" />
        );
      })}
    </div>
  );
}
