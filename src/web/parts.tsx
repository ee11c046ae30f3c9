import type { ClassScenario, Comparison } from '../commands/compare/comparison';
import type { Standing } from '../commands/compare/standings';
import { describeScore, type Score } from '../judge/marks';
import { oneLine } from '../support/text';
import { MessageView } from './finding-view';

// Shared by the class report and by each student's feedback.

export function InvalidScenarios({ scenarios }: { scenarios: readonly ClassScenario[] }) {
  return (
    <>
      {scenarios
        .filter(({ valid }) => !valid)
        .map(({ file, line, name, message = '' }) => (
          <section>
            <h3 class="bad">✗ {oneLine(`${file}:${line} ${name}`)} (invalid)</h3>
            <MessageView text={message} />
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
              <td class="figure">{describeScore(score)}</td>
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
