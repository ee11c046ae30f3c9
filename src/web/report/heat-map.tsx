import { verdictAt, type Column } from '../../commands/compare/comparison';
import { scoreOf, type Standing } from '../../commands/compare/standings';
import { percentOf } from '../../judge/marks';
import { linkTo } from './place';

/** Above this many authors, cells shrink and show a mark in place of a count. */
const ROOMY_UP_TO = 40;
const MARKS = ['', '·', '×', '■'];
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  readonly rows: readonly Standing[];
  readonly authors: readonly Standing[];
}

/** Someone's code, someone's scenarios, or the one against the other. */
interface Focus {
  readonly code?: Standing;
  readonly author?: Standing;
}

function cellOf(column: Column | undefined, { cases }: Standing, isDense: boolean) {
  const { passed, of } = scoreOf(column, cases);
  if (!column || cases.every((index) => verdictAt(column, index) === 'not-run'))
    return <td class="unrun">–</td>;
  const heat = Math.ceil((3 * (of - passed)) / of);
  const text = isDense ? MARKS[heat] : heat === 0 ? '✓' : of - passed;
  return <td class={`heat${heat}`}>{text}</td>;
}

/** Cells have no handlers of their own, which keeps 200 by 200 quick. */
export function HeatMap({ rows, authors }: Props) {
  const isDense = authors.length > ROOMY_UP_TO;

  function focusOf({ target }: Event): [HTMLTableCellElement, Focus] | undefined {
    const cell = target instanceof Element ? target.closest<HTMLTableCellElement>('td, th') : null;
    if (!(cell?.parentElement instanceof HTMLTableRowElement)) return undefined;
    return [
      cell,
      { code: rows[cell.parentElement.rowIndex - 1], author: authors[cell.cellIndex - 1] },
    ];
  }

  function open(event: Event): void {
    const [cell, focus] = focusOf(event) ?? [];
    if (!cell || !focus || !(focus.code ?? focus.author)) return;
    moveTo(cell);
    location.assign(linkTo({ code: focus.code?.name, author: focus.author?.name }));
  }

  function describe(event: Event): void {
    const [cell, { code, author } = {}] = focusOf(event) ?? [];
    if (!cell || !code || !author) return;
    const { passed, of } = scoreOf(code.column, author.cases);
    cell.title = cell.ariaLabel = `${code.name} passes ${passed} of ${author.name}'s ${of} cases`;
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
      <h2>Everyone's code against everyone's scenarios</h2>
      <p class="faint">
        {isDense
          ? 'Blank: all pass. Not passed: · up to a third, × up to two thirds, ■ more.'
          : '✓ all pass. A number: cases not passed.'}{' '}
        – nothing ran. Click a cell or a name, or use the arrow keys and Enter.
      </p>
      <div class={rows.length > ROOMY_UP_TO ? 'scroller tall' : 'scroller'} tabIndex={-1}>
        <table
          role="grid"
          aria-label="Heat map"
          class={isDense ? 'heat dense' : 'heat'}
          style={{ '--authors': authors.length }}
          onClick={open}
          onKeyDown={navigate}
          onMouseOver={describe}
          onFocusIn={describe}
        >
          <thead>
            <tr>
              <th tabIndex={0}>code ↓ scenarios →</th>
              {authors.map(({ name }) => (
                <th scope="col" title={name}>
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, column, score }) => (
              <tr key={name}>
                <th scope="row" title={name}>
                  <span>{name}</span> <small>{percentOf(score)}%</small>
                </th>
                {authors.map((author) => cellOf(column, author, isDense))}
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
