import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bandsOf, failuresByScenario } from '../../commands/compare/class-marks';
import { cellOf, type Comparison } from '../../commands/compare/comparison';
import {
  commonFaults,
  describeDispute,
  describeMark,
  disputesOf,
  type Standing,
} from '../../commands/compare/standings';
import { placeOf } from '../../model/scenario';
import { count, oneLine, printable } from '../../support/text';
import { CatchesView, InvalidScenarios } from '../parts';
import { ScenarioChart, viewOfScenario } from './marks';
import { linkTo, type Place } from './place';
import { ScenarioList } from './scenario-list';
import { StudentView } from './student';

interface Props {
  readonly comparison: Comparison;
  readonly standings: readonly Standing[];
  /** Those whom the search has found, so that a bar and its list agree. */
  readonly students: readonly Standing[];
  readonly place: Place;
}

/** Whatever the place has open. */
export function Details(props: Props) {
  const [title, body] = viewOfWork(props) ?? viewOfBar(props) ?? viewOfDispute(props) ?? [];
  return title === undefined ? null : (
    <Dialog key={title} title={title}>
      {body}
    </Dialog>
  );
}

type View = [title: string, body: ComponentChildren] | undefined;

/** Someone's code, someone's scenarios, or the two together. */
function viewOfWork({ comparison, standings, place }: Props): View {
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
  return (
    author && [`${author.name}'s scenarios`, <SuiteView comparison={comparison} author={author} />]
  );
}

/** Those who have a fault, who have marks in a band, or who fail a scenario. */
function viewOfBar({ comparison, standings, students, place }: Props): View {
  const fault = place.fault && commonFaults(students).find(({ name }) => name === place.fault);
  if (fault) return [fault.name, <Students students={fault.makers} />];
  const band = place.band && bandsOf(students).find(({ name }) => name === place.band);
  if (band) return [`Marks of ${band.name}`, <Students students={band.students} />];
  const all = (place.rule ?? place.marked) ? failuresByScenario(students) : [];
  const ofRule = all.filter(({ scenario }) => (scenario.rule ?? scenario.file) === place.rule);
  if (ofRule.length > 0)
    return [
      `${oneLine(place.rule ?? '')}: how many students fail each scenario`,
      <ScenarioChart scenarios={ofRule} />,
    ];
  const { scenario, failing = [] } = all[Number(place.marked) - 1] ?? {};
  return (
    scenario && [
      oneLine(`${placeOf(scenario)} ${scenario.name}${scenario.isHidden ? ' (hidden)' : ''}`),
      <>
        <pre>{printable(comparison.cases[scenario.case ?? NaN]?.steps ?? '')}</pre>
        <p>It is not passed by {count(failing.length, 'student')}.</p>
        <Students
          students={failing}
          viewOf={(student) => viewOfScenario(student, scenario, standings)}
        />
      </>,
    ]
  );
}

function viewOfDispute({ comparison, standings, place }: Props): View {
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

function Students({
  students,
  viewOf = ({ name }) => ({ code: name }),
}: {
  students: readonly Standing[];
  viewOf?: (student: Standing) => Place;
}) {
  return (
    <ul class="choices">
      {students.map((student) => (
        <li>
          <a href={linkTo(viewOf(student))}>{student.name}</a>{' '}
          <span class="faint">{describeMark(student)}</span>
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
