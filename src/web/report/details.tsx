import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  cellOf,
  type ClassScenario,
  type Column,
  type Comparison,
} from '../../judge/compare/comparison';
import { notesOf, type Standing } from '../../judge/compare/standings';
import { byRule, describeScore } from '../../judge/marks';
import { count, oneLine, printable } from '../../support/text';
import { CatchesView, FindingView, InvalidScenarios, MarksView } from '../parts';
import { Replay } from './replay';

/** Someone's code, someone's scenarios, or the one against the other. */
export interface Focus {
  readonly code?: Standing;
  readonly author?: Standing;
}

interface Props {
  readonly comparison: Comparison;
  readonly focus: Focus;
  readonly onClose: () => void;
}

export function Details({ comparison, focus: { code, author }, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const title = [code && `${code.name}'s code`, author && `${author.name}'s scenarios`]
    .filter(Boolean)
    .join(' against ');
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </header>
      {code &&
        (author ? (code.column?.whyNotRun ?? []) : notesOf(code)).map((note) => (
          <pre>{printable(note)}</pre>
        ))}
      {code?.column && author && (
        <Scenarios comparison={comparison} column={code.column} scenarios={author.scenarios} />
      )}
      {code && !author && <CodeSummary code={code} />}
      {author && !code && (
        <>
          <p>
            {count(author.cases.length, 'distinct valid scenario')}. They miss code that:{' '}
            {comparison.mistakes
              .filter(({ id }) => !author.caught.includes(id))
              .map(({ name }) => name)
              .join('; ') || 'nothing that is known'}
            .
          </p>
          <CatchesView comparison={comparison} author={author} />
          <InvalidScenarios scenarios={author.scenarios} />
        </>
      )}
    </dialog>
  );
}

function CodeSummary({ code: { score, marked, classmates, column } }: { code: Standing }) {
  const findings = column?.findings.length ? column.findings : (column?.shortest ?? []);
  return (
    <>
      <p>
        It earns {describeScore(score)} marks, and passes {describeScore(classmates)} of classmates'
        cases.
      </p>
      <MarksView rows={byRule(marked)} />
      {findings.map((finding) => (
        <FindingView finding={finding} />
      ))}
    </>
  );
}

function Scenarios({
  comparison,
  column,
  scenarios,
}: {
  comparison: Comparison;
  column: Column;
  scenarios: ClassScenario[];
}) {
  const rank = (scenario: ClassScenario): number =>
    ['invalid', 'passed'].indexOf(cellOf(column, scenario));
  const length = (scenario: ClassScenario): number =>
    comparison.cases[scenario.case ?? NaN]?.moves?.length ?? 0;
  const sorted = scenarios.toSorted((a, b) => rank(a) - rank(b) || length(a) - length(b));
  const [opened, setOpened] = useState<ClassScenario>();
  return (
    <ul class="scenarios">
      {sorted.map((scenario) => {
        const verdict = cellOf(column, scenario);
        const isOpen = scenario === opened;
        return (
          <li>
            <button
              class="link"
              aria-expanded={isOpen}
              onClick={() => setOpened(isOpen ? undefined : scenario)}
            >
              <span class={verdict === 'passed' ? 'good' : 'bad'}>
                {verdict === 'passed' ? '✓' : '✗'} {verdict}
              </span>{' '}
              {oneLine(`${scenario.file}:${scenario.line} ${scenario.name}`)}
            </button>
            {isOpen &&
              (scenario.valid ? (
                <Replay comparison={comparison} column={column} index={scenario.case ?? NaN} />
              ) : (
                <pre>{printable(scenario.message ?? '')}</pre>
              ))}
          </li>
        );
      })}
    </ul>
  );
}
