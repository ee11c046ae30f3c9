import type { ClassScenario, StoredFinding } from '../judge/compare/comparison';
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
