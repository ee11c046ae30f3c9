import {
  bandsOf,
  describeSpread,
  hardestScenarios,
  type HardScenario,
} from '../../commands/compare/class-marks';
import type { ClassScenario } from '../../commands/compare/comparison';
import type { Standing } from '../../commands/compare/standings';
import { describeScore, totalOf } from '../../judge/marks';
import { placeOf } from '../../model/scenario';
import { count, oneLine } from '../../support/text';
import { HiddenLabel } from '../parts';
import { BarChart } from './bar-chart';
import { linkTo, type Place } from './place';

interface Props {
  readonly students: readonly Standing[];
}

export function Spread({ students }: Props) {
  const bands = bandsOf(students);
  const most = Math.max(1, ...bands.map((band) => band.students.length));
  return (
    <section>
      <h2>The spread of marks</h2>
      <p>{describeSpread(students) ?? 'Nobody has a mark.'}</p>
      <ol class="spread">
        {bands.map(({ name, students: inside }, tens) => (
          <li>
            {inside.length > 0 && (
              <a
                href={linkTo({ band: name })}
                aria-label={`${name}: ${count(inside.length, 'student')}`}
              >
                {inside.length}
                <span style={{ height: `${(4 * inside.length) / most}rem` }} />
              </a>
            )}
            <small>{tens === 10 ? name : `${10 * tens}+`}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Hardest({ students }: Props) {
  const hardest = hardestScenarios(students);
  return (
    <section>
      <h2>The hardest scenarios</h2>
      {hardest.length === 0 ? (
        <p>Everybody who has a mark passes every marked scenario.</p>
      ) : (
        <p class="faint">Each bar counts the students who do not pass the scenario.</p>
      )}
      <ScenarioChart scenarios={hardest} />
    </section>
  );
}

export function ScenarioChart({ scenarios }: { scenarios: readonly HardScenario[] }) {
  return (
    <BarChart
      kind="hardest"
      bars={scenarios.map(({ index, scenario, failing }) => ({
        label: (
          <>
            <a href={linkTo({ marked: `${index + 1}` })}>
              {oneLine(scenario.name || placeOf(scenario))}
            </a>
            <HiddenLabel {...scenario} />
          </>
        ),
        amount: failing.length,
      }))}
    />
  );
}

/** The scenarios that cost one student marks. Each leads to what their code did in it. */
export function LostMarks({
  student,
  standings,
}: {
  student: Standing;
  standings: readonly Standing[];
}) {
  const lost = student.marked.filter(({ verdict, marks }) => verdict !== 'passed' && marks !== 0);
  if (lost.length === 0) return null;
  return (
    <details open={lost.length <= 12}>
      <summary>It loses marks in {count(lost.length, 'scenario')}</summary>
      <table class="lost">
        <tbody>
          {lost.map((one) => (
            <tr>
              <td>
                <a href={linkTo(viewOfScenario(student, one, standings))}>
                  {oneLine(`${placeOf(one)} ${one.name}`)}
                </a>
                <HiddenLabel {...one} /> <span class="faint">{one.verdict}</span>
              </td>
              <td class="figure bad">{describeScore(totalOf([one]))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function viewOfScenario(
  { name }: Standing,
  { author, file, line, case: index }: ClassScenario,
  standings: readonly Standing[],
): Place {
  const suite = standings.find((one) => one.name === author)?.scenarios ?? [];
  const at = suite.findIndex((one) => one.file === file && one.line === line && one.case === index);
  return { code: name, author, scenario: `${at + 1}` };
}
