import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonFaults } from '../../commands/compare/common-faults';
import { cellOf, type Comparison } from '../../commands/compare/comparison';
import { describeDispute, disputesOf, type Standing } from '../../commands/compare/standings';
import { percentOf } from '../../judge/marks';
import { count, oneLine, printable } from '../../support/text';
import { CatchesView, InvalidScenarios } from '../parts';
import { linkTo, type Place } from './place';
import { ScenarioList } from './scenario-list';
import { StudentView } from './student';

interface Props {
  readonly comparison: Comparison;
  readonly standings: readonly Standing[];
  readonly place: Place;
}

/** Whatever the place has open: someone's code, someone's scenarios, the two together, a fault or a dispute. */
export function Details(props: Props) {
  const [title, body] = viewOf(props) ?? [];
  return title === undefined ? null : (
    <Dialog key={title} title={title}>
      {body}
    </Dialog>
  );
}

function viewOf({ comparison, standings, place }: Props): [string, ComponentChildren] | undefined {
  const [code, author] = [place.code, place.author].map((wanted) =>
    standings.find(({ name }) => name === wanted),
  );
  if (code && author)
    return [
      `${code.name}'s code against ${author.name}'s scenarios`,
      <ScenarioList {...{ comparison, code, author, place }} />,
    ];
  if (code)
    return [`${code.name}'s code`, <StudentView {...{ comparison, code, standings, place }} />];
  if (author)
    return [`${author.name}'s scenarios`, <SuiteView comparison={comparison} author={author} />];
  const fault = place.fault && commonFaults(standings).find(({ name }) => name === place.fault);
  if (fault) return [fault.name, <Students students={fault.makers} />];
  const dispute = place.dispute && disputesOf(comparison)[Number(place.dispute) - 1];
  if (!dispute) return undefined;
  const agreeing = standings.filter(
    ({ column }) => column && cellOf(column, { ...dispute.scenario, valid: true }) === 'passed',
  );
  return [
    'Those who disagree with the reference',
    <>
      <p>{oneLine(describeDispute(dispute))}</p>
      <Students students={agreeing} />
      <pre>{printable(comparison.cases[dispute.scenario.case ?? NaN]?.steps ?? '')}</pre>
      <InvalidScenarios scenarios={[dispute.scenario]} />
    </>,
  ];
}

function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [opener, shown] = [document.activeElement, dialog.current];
    shown?.showModal();
    shown?.querySelector('[aria-expanded=true], .current')?.scrollIntoView();
    return () => {
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const close = (event: Event) => (event.preventDefault(), location.assign(linkTo()));
  return (
    <dialog ref={dialog} onCancel={close} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button onClick={close}>Close</button>
      </header>
      {children}
    </dialog>
  );
}

function Students({ students }: { students: readonly Standing[] }) {
  return (
    <ul class="choices">
      {students.map(({ name, score }) => (
        <li>
          <a href={linkTo({ code: name })}>{name}</a> <span class="faint">{percentOf(score)}%</span>
        </li>
      ))}
    </ul>
  );
}

function SuiteView({ comparison, author }: { comparison: Comparison; author: Standing }) {
  const missed = comparison.mistakes.flatMap(({ id, name }) =>
    author.caught.includes(id) ? [] : name,
  );
  return (
    <>
      <p>
        {count(author.cases.length, 'distinct valid scenario')}. They miss code that:{' '}
        {missed.join('; ') || 'nothing that is known'}.
      </p>
      <CatchesView comparison={comparison} author={author} />
      <InvalidScenarios scenarios={author.scenarios} />
    </>
  );
}
