import type { Picture } from '../katas/gameplay';
import { count } from '../support/text';

const MOST_DOTS = 12;

interface Props {
  readonly label: string;
  readonly picture: Picture;
  readonly values: readonly number[];
  /** Cells to draw attention to. They get brackets as well as a colour. */
  readonly marked?: readonly number[];
  /** Makes each cell a button. */
  readonly onPlay?: (cell: number) => void;
}

export function BoardView({ label, picture, values, marked = [], onPlay }: Props) {
  return (
    <div class="board" role="group" aria-label={label}>
      {picture.cells.map(({ name, area }, at) => {
        const value = values[at] ?? 0;
        const isMarked = marked.includes(at);
        const looks = {
          class: isMarked ? 'bin marked' : 'bin',
          style: { gridArea: area },
          'aria-label': `${name}: ${count(value, picture.unit)}${isMarked ? ', marked' : ''}`,
          children: (
            <>
              <small>{at}</small>
              <b>{isMarked ? `[${value}]` : value}</b>
              <span>{'●'.repeat(Math.max(0, Math.min(value, MOST_DOTS)))}</span>
            </>
          ),
        };
        return onPlay ? (
          <button {...looks} onClick={() => onPlay(at)} />
        ) : (
          <div {...looks} role="img" />
        );
      })}
    </div>
  );
}
