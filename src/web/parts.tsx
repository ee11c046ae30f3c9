import type { ClassScenario, Comparison, StoredFinding } from '../judge/compare/comparison';
import type { Standing } from '../judge/compare/standings';
import { describeScore, type Score } from '../judge/marks';
import { oneLine, printable } from '../support/text';

// Shared by the class report and by each student's feedback.

export function FindingView({ finding }: { finding: StoredFinding }) {
  return (
    <section>
      <h3 class="bad">✗ {oneLine(finding.title)}</h3>
      <pre>{printable(finding.difference)}</pre>
      {finding.mistake !== null && (
        <p>
          It behaves like: <strong>{finding.mistake}</strong>. {finding.hint}
        </p>
      )}
      <details>
        <summary>A scenario that tests for it</summary>
        <pre>{printable(finding.scenario)}</pre>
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
