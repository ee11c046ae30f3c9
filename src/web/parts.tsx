import type { ClassScenario, Comparison } from '../commands/compare/comparison';
import type { Standing } from '../commands/compare/standings';
import { byRule, describeScore, shareOf, totalOf, type Marked, type Marking } from '../judge/marks';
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

/** The instructor's table has the open share apart, since that is what the student's feedback shows for a Rule. */
export function MarksView({
  marked,
  isForStudent = false,
}: {
  marked: readonly Marked[];
  isForStudent?: boolean;
}) {
  const rules = [...byRule(marked, { isForStudent })];
  const shares =
    !isForStudent && marked.some(({ isHidden }) => isHidden) ? (['open', 'hidden'] as const) : [];
  const rows = rules.length > 1 ? [...rules, ['In all', marked] as const] : rules;
  return (
    <details open={rules.length <= 12}>
      <summary>The marks, Rule by Rule</summary>
      <table>
        {shares.length > 0 && (
          <thead>
            <tr>
              {['Rule', 'Marks', 'Open', 'Hidden'].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(([rule, inside]) => (
            <tr>
              <td>{oneLine(rule)}</td>
              {[totalOf(inside), ...shares.map((which) => shareOf(inside, which))].map((score) => (
                <td class={score.passed < score.of ? 'figure bad' : 'figure'}>
                  {score.of > 0 ? describeScore(score) : '–'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function HiddenLabel({ isHidden }: Marking) {
  return isHidden ? <span class="label">hidden</span> : null;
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
