import type { ClassScenario, Comparison, StoredFinding } from '../judge/compare/comparison';
import type { Standing } from '../judge/compare/standings';
import {
  describePasting,
  describeRule,
  describeWhere,
  numberedLines,
} from '../judge/hunt/describe';
import type { Diagnosis } from '../judge/hunt/finding';
import { describeScore, type Score } from '../judge/marks';
import { count, oneLine, printable } from '../support/text';

// Shared by the class report and by each student's feedback.

/** The rule, and the student's own lines. */
export function DiagnosisView({ diagnosis }: { diagnosis: Partial<Diagnosis> }) {
  const [rule, where] = [describeRule(diagnosis), describeWhere(diagnosis)];
  return (
    <>
      {rule && <p>{oneLine(rule)}</p>}
      {where && <p>{oneLine(where)}</p>}
      {where && (
        <pre class="listing">
          {numberedLines(diagnosis).map(([number, line]) => (
            <mark data-line={number}>{printable(line)}</mark>
          ))}
        </pre>
      )}
    </>
  );
}

export function FindingView({ finding }: { finding: StoredFinding }) {
  const { title, shared = 0, difference, mistake, hint, scenario } = finding;
  return (
    <section>
      <h3 class="bad">
        ✗ {oneLine(title)}
        {shared > 0 && ` (${count(shared, 'marked scenario')})`}
      </h3>
      <pre>{printable(difference)}</pre>
      {mistake !== null && (
        <p>
          It behaves like: <strong>{mistake}</strong>. {hint}
        </p>
      )}
      <DiagnosisView diagnosis={finding} />
      <details>
        <summary>{describePasting(scenario)}</summary>
        <pre>{printable(scenario)}</pre>
      </details>
    </section>
  );
}

export function InvalidScenarios({ scenarios }: { scenarios: readonly ClassScenario[] }) {
  return (
    <>
      {scenarios
        .filter(({ valid }) => !valid)
        .map(({ file, line, name, message = '' }) => (
          <section>
            <h3 class="bad">✗ {oneLine(`${file}:${line} ${name}`)} (invalid)</h3>
            <pre>{printable(message)}</pre>
          </section>
        ))}
    </>
  );
}

export function MarksView({ rows }: { rows: readonly [rule: string, Score][] }) {
  return (
    <details open={rows.length <= 12}>
      <summary>The marks, Rule by Rule</summary>
      <table>
        <tbody>
          {rows.map(([rule, score]) => (
            <tr class={score.passed < score.of ? 'bad' : ''}>
              <td>{oneLine(rule)}</td>
              <td>{describeScore(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function CatchesView({ comparison, author }: { comparison: Comparison; author: Standing }) {
  const { caught, caughtBy = [], scenarios } = author;
  const lines = caughtBy.map((index, at) => {
    const { file, line, name } = scenarios.find((one) => one.case === index) ?? {};
    const mistake = comparison.mistakes.find(({ id }) => id === caught[at]);
    return oneLine(`Code that ${mistake?.name}: ${file}:${line} ${name}`);
  });
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>Which scenario catches which</summary>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </details>
  );
}
