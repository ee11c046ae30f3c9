import {
  behaviourGroups,
  commonMistakes,
  faultsOf,
  notesOf,
  rankSuites,
  type Standing,
} from '../../judge/compare/standings';
import { percentOf } from '../../judge/marks';
import { count, oneLine, shorten } from '../../support/text';
import type { Focus } from './details';

interface Props {
  readonly standings: readonly Standing[];
}

interface Opening extends Props {
  readonly onOpen: (focus: Focus) => void;
}

export function MistakeChart({ standings, isHunted }: Props & { isHunted: boolean }) {
  const mistakes = commonMistakes(standings);
  const most = mistakes[0]?.makers.length ?? 1;
  return (
    <section>
      <h2>The class's mistakes</h2>
      {mistakes.length === 0 && (
        <p>
          {isHunted
            ? 'No known mistake was found.'
            : 'Mistakes are named by the hunt, which was not run.'}
        </p>
      )}
      <table class="chart">
        <tbody>
          {mistakes.map(({ name, makers }) => (
            <tr title={makers.join(', ')}>
              <th scope="row">{name}</th>
              <td>
                <span class="bar" style={{ width: `${(80 * makers.length) / most}%` }} />{' '}
                {makers.length}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Groups({ standings }: Props) {
  return (
    <section>
      <h2>Identical behaviour</h2>
      {behaviourGroups(standings).map((group) => (
        <details open={standings.length <= 12 && group.length > 1}>
          <summary>
            {group.length === 1 ? group[0].name : count(group.length, 'implementation')}:{' '}
            {percentOf(group[0].score)}% <span class="faint">{faultsOf(group[0]).join('; ')}</span>
          </summary>
          <p>{group.map(({ name }) => name).join(', ')}</p>
        </details>
      ))}
    </section>
  );
}

function Ranking({
  title,
  headings,
  rows,
}: {
  title: string;
  headings: string[];
  rows: [string, () => void, ...(string | number)[]][];
}) {
  return (
    <section>
      <h2>{title}</h2>
      <div class="scroller">
        <table class="ranking">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, open, ...cells]) => (
              <tr key={name}>
                <th scope="row">
                  <button class="link" onClick={open}>
                    {name}
                  </button>
                </th>
                {cells.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function Standings({ standings, onOpen }: Opening) {
  return (
    <Ranking
      title="Standings"
      headings={['Student', 'Score', 'Faults and notes']}
      rows={standings.map((code) => [
        code.name,
        () => onOpen({ code }),
        code.column ? `${percentOf(code.score)}%` : '–',
        [...faultsOf(code), ...notesOf(code).map((note) => shorten(oneLine(note), 200))].join('; '),
      ])}
    />
  );
}

export function Suites({ standings, known, onOpen }: Opening & { known: number }) {
  return (
    <Ranking
      title="Suites, by the faults that they exposed"
      headings={[
        'Author',
        'Classmates exposed',
        `Known mistakes caught, of ${known}`,
        'Distinct valid',
        'Invalid',
      ]}
      rows={rankSuites(standings).map((author) => [
        author.name,
        () => onOpen({ author }),
        author.exposed,
        author.caught.length,
        author.cases.length,
        author.scenarios.filter(({ valid }) => !valid).length,
      ])}
    />
  );
}
