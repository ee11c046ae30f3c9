import { describeMark, type Standing } from '../../commands/compare/standings';
import { rounded, type Score } from '../../judge/marks';
import { itemAt } from '../../support/collections';
import type { MapColumn, MapKind } from './map-columns';
import { linkTo } from './place';
import { useKeptScroll } from './scroll';

/** Up to the first number of columns, headings lie flat. Above the second, cells shrink and show a sign in place of a count. */
const COLUMNS = { few: 8, roomy: 40 };
const TALL_ABOVE = 40;
const SIGNS = ['', '·', '×', '■'];
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  readonly rows: readonly Standing[];
  readonly kinds: ReadonlyMap<string, MapKind>;
  readonly against?: string;
}

/** Someone's code, a column, or the one against the other. */
interface Focus {
  readonly code?: Standing;
  readonly column?: MapColumn;
}

function cellOf(score: Score | undefined, isDense: boolean) {
  if (!score) return <td class="unrun">–</td>;
  const lost = rounded(score.of - score.passed);
  const heat = lost > 0 ? Math.min(3, Math.ceil((3 * lost) / score.of)) : 0;
  return <td class={`heat${heat}`}>{isDense ? SIGNS[heat] : heat === 0 ? '✓' : lost}</td>;
}

/** Cells have no handlers of their own, which keeps 200 by 200 quick. */
export function HeatMap({ rows, kinds, against }: Props) {
  const [chosen, { title, unit, columns }] =
    [...kinds].find(([name]) => name === against) ?? itemAt([...kinds], 0);
  const isDense = columns.length > COLUMNS.roomy;
  const scroll = useKeptScroll(chosen);

  function focusOf({ target }: Event): [HTMLTableCellElement, Focus] | undefined {
    const cell = target instanceof Element ? target.closest<HTMLTableCellElement>('td, th') : null;
    if (!(cell?.parentElement instanceof HTMLTableRowElement)) return undefined;
    return [
      cell,
      { code: rows[cell.parentElement.rowIndex - 1], column: columns[cell.cellIndex - 1] },
    ];
  }

  function open(event: Event): void {
    const [cell, focus] = focusOf(event) ?? [];
    if (!cell || !focus || !(focus.code ?? focus.column)) return;
    moveTo(cell);
    location.assign(linkTo(focus.column?.view(focus.code) ?? { code: focus.code?.name }));
  }

  function describe(event: Event): void {
    const [cell, { code, column } = {}] = focusOf(event) ?? [];
    const score = code && column?.scoreOf(code);
    if (cell && code && column && score) cell.title = cell.ariaLabel = column.describe(code, score);
  }

  function navigate(event: KeyboardEvent & { currentTarget: HTMLTableElement }): void {
    const [cell] = focusOf(event) ?? [];
    const [down, right] = STEPS[event.key] ?? [];
    if (event.key === 'Enter' || event.key === ' ') open(event);
    else if (cell && down !== undefined && right !== undefined) {
      const row = (cell.parentElement as HTMLTableRowElement).rowIndex;
      moveTo(event.currentTarget.rows[row + down]?.cells[cell.cellIndex + right]);
    } else return;
    event.preventDefault();
  }

  return (
    <section>
      <h2>{title}</h2>
      {kinds.size > 1 && (
        <nav class="controls" aria-label="The map's columns">
          {[...kinds].map(([name, { label }]) =>
            name === chosen ? (
              <strong>{label}</strong>
            ) : (
              <a href={linkTo({ against: name })}>{label}</a>
            ),
          )}
        </nav>
      )}
      <p class="faint">
        {isDense
          ? 'A blank cell means that all passed. Otherwise · is up to a third lost, × up to two thirds, and ■ more.'
          : `✓ means that all passed, and a number counts the ${unit}.`}{' '}
        A dash means that nothing ran. Click a cell or a name, or use the arrow keys and Enter.
      </p>
      <div
        class={rows.length > TALL_ABOVE ? 'scroller map tall' : 'scroller map'}
        tabIndex={-1}
        {...scroll}
      >
        <table
          role="grid"
          aria-label="Heat map"
          class={isDense ? 'heat dense' : columns.length <= COLUMNS.few ? 'heat few' : 'heat'}
          style={{ '--columns': columns.length }}
          onClick={open}
          onKeyDown={navigate}
          onMouseOver={describe}
          onFocusIn={describe}
        >
          <thead>
            <tr>
              <th tabIndex={0}>code ↓ scenarios →</th>
              {columns.map(({ name, isHidden }) => (
                <th scope="col" title={name}>
                  <span>
                    {isHidden && '(hidden) '}
                    {name}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((student) => (
              <tr key={student.name}>
                <th scope="row" title={student.name}>
                  <span>{student.name}</span> <small>{describeMark(student)}</small>
                </th>
                {columns.map((column) => cellOf(column.scoreOf(student), isDense))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** The corner is the map's one stop for the Tab key; the arrows do the rest. */
function moveTo(cell: HTMLTableCellElement | undefined): void {
  if (cell && !cell.hasAttribute('tabindex')) cell.tabIndex = -1;
  cell?.focus();
}
