import { cellOf, type ClassScenario, type Comparison } from '../../commands/compare/comparison';
import type { Standing } from '../../commands/compare/standings';
import { oneLine, printable } from '../../support/text';
import { MessageView } from '../finding-view';
import { HiddenLabel } from '../parts';
import { amendPlace, linkTo, type Place } from './place';
import { CaseReplay } from './replay';

interface Props {
  readonly comparison: Comparison;
  readonly code: Standing;
  readonly author: Standing;
  readonly place: Place;
}

/** One author's scenarios on one student's code: the failures first, and of those the ones with a replay. */
export function ScenarioList({ comparison, code: { name, column }, author, place }: Props) {
  if (!column) return null;
  const hasReplay = (scenario: ClassScenario): boolean =>
    scenario.valid && `${scenario.case}` in column.replays;
  const rank = (scenario: ClassScenario): number =>
    ['invalid', 'passed'].indexOf(cellOf(column, scenario)) - Number(hasReplay(scenario));
  const length = (scenario: ClassScenario): number =>
    comparison.cases[scenario.case ?? NaN]?.moves?.length ?? 0;
  const sorted = [...author.scenarios.entries()].sort(
    ([, a], [, b]) => rank(a) - rank(b) || length(a) - length(b),
  );
  return (
    <>
      <p>
        <a href={linkTo({ code: name })}>{name}'s marks and faults</a>.{' '}
        <span class="faint">
          Click a scenario to see its steps. Where it has a ▶, you can step through the code's
          answers.
        </span>
      </p>
      {column.whyNotRun.map((note) => (
        <pre>{printable(note)}</pre>
      ))}
      <ul class="choices">
        {sorted.map(([at, scenario]) => {
          const verdict = cellOf(column, scenario);
          const isOpen = place.scenario === `${at + 1}`;
          return (
            <li key={at}>
              <a
                aria-expanded={isOpen}
                href={linkTo({
                  code: name,
                  author: author.name,
                  scenario: isOpen ? undefined : `${at + 1}`,
                })}
              >
                <span class={verdict === 'passed' ? 'good' : 'bad'}>
                  {verdict === 'passed' ? '✓' : '✗'} {verdict}
                </span>{' '}
                {oneLine(`${scenario.file}:${scenario.line} ${scenario.name}`)}
                {hasReplay(scenario) && ' ▶'}
                <HiddenLabel {...scenario} />
              </a>
              {isOpen && !scenario.valid && <MessageView text={scenario.message ?? ''} />}
              {isOpen && scenario.valid && (
                <CaseReplay
                  comparison={comparison}
                  column={column}
                  index={scenario.case ?? NaN}
                  move={place.move}
                  onMove={(move) => amendPlace({ move })}
                />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
