import {
  commonFaults,
  describeMark,
  ownFaultTitles,
  notesOf,
  rankSuites,
  type Standing,
} from '../../commands/compare/standings';
import { count, oneLine, shorten } from '../../support/text';
import { BarChart } from './bar-chart';
import { behaviourGroups } from './behaviour';
import { linkTo } from './place';

interface Props {
  readonly standings: readonly Standing[];
}

export function FaultChart({ standings, isHunted }: Props & { isHunted: boolean }) {
  const mistakes = commonFaults(standings);

  return (
    <section>
      <h2>The class's mistakes</h2>
      {mistakes.length === 0 && (
        <p>
          {isHunted
            ? 'The hunt found no fault.'
            : 'Mistakes are named by the hunt, which was not run.'}
        </p>
      )}
      <BarChart
        kind="faults"
        bars={mistakes.map(({ name, makers }) => ({
          label: <a href={linkTo({ fault: name })}>{name}</a>,
          amount: makers.length,
        }))}
      />
    </section>
  );
}

export function Groups({ standings }: Props) {
  const groups = behaviourGroups(standings).filter(({ length }) => length > 1);
  if (groups.length === 0) return null;
  return (
    <section>
      <h2>Identical behaviour</h2>
      {groups.map((group) => (
        <details open={standings.length <= 12}>
          <summary>
            {count(group.length, 'implementation')}: {describeMark(group[0])}{' '}
            <span class="faint">{ownFaultTitles(group[0]).join('; ')}</span>
          </summary>
          <p class="controls">
            {group.map(({ name }) => (
              <a href={linkTo({ code: name })}>{name}</a>
            ))}
          </p>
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
  rows: [name: string, link: string, ...cells: (string | number)[]][];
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
            {rows.map(([name, link, ...cells]) => (
              <tr key={name}>
                <th scope="row">
                  <a href={link}>{name}</a>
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

export function Standings({ standings }: Props) {
  return (
    <Ranking
      title="Standings, lowest first"
      headings={['Student', 'Score', 'Faults and notes']}
      rows={standings.map((code) => [
        code.name,
        linkTo({ code: code.name }),
        describeMark(code),
        [...ownFaultTitles(code), ...notesOf(code).map((note) => shorten(oneLine(note), 200))].join(
          '; ',
        ),
      ])}
    />
  );
}

export function Suites({ standings, known }: Props & { known: number }) {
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
        linkTo({ author: author.name }),
        author.exposed,
        author.caught.length,
        author.cases.length,
        author.scenarios.filter(({ valid }) => !valid).length,
      ])}
    />
  );
}
