import { useMemo } from 'preact/hooks';
import type { Comparison } from '../../commands/compare/comparison';
import { describeNearMisses } from '../../commands/compare/near-misses';
import { describeQuestion, questionsOf } from '../../commands/compare/questions';
import {
  describeDispute,
  disputesOf,
  NOT_JUDGED,
  notesOf,
  standingsOf,
  unjudgedAmong,
  type Standing,
} from '../../commands/compare/standings';
import { fromStored } from '../../commands/compare/stored';
import { count, oneLine, printable, quote, shorten } from '../../support/text';
import { mount } from '../mount';
import { Details } from './details';
import { HeatMap } from './heat-map';
import { amendPlace, linkTo, usePlace, type Place } from './place';
import './report.css';
import { hasWords, wordsOn } from './search';
import { FaultChart, Groups, Standings, Suites } from './sections';

function Notices({ comparison, standings }: { comparison: Comparison; standings: Standing[] }) {
  const disputes = disputesOf(comparison);
  const unjudged = unjudgedAmong(standings);
  return (
    <>
      {unjudged.length > 0 && (
        <details class="notice" open>
          <summary>{NOT_JUDGED}</summary>
          <ul>
            {unjudged.map((student) => (
              <li>
                <a href={linkTo({ code: student.name })}>{student.name}</a>:{' '}
                {shorten(oneLine(notesOf(student)[0] ?? ''), 300)}
              </li>
            ))}
          </ul>
        </details>
      )}
      {disputes.length > 0 && (
        <details class="notice" open={disputes.length <= 3}>
          <summary>
            Much of the class disagrees with the reference on {count(disputes.length, 'scenario')}
          </summary>
          <ul>
            {disputes.map((dispute, at) => (
              <li>
                <a href={linkTo({ dispute: `${at + 1}` })}>{oneLine(describeDispute(dispute))}</a>
              </li>
            ))}
          </ul>
        </details>
      )}
      {describeNearMisses(comparison).map((text) => (
        <p class="notice">{text}</p>
      ))}
      {questionsOf(comparison).map((question) => (
        <pre class="notice">{printable(describeQuestion(question))}</pre>
      ))}
    </>
  );
}

function Search({
  label,
  hint,
  field,
  place,
}: {
  label: string;
  hint: string;
  field: keyof Place;
  place: Place;
}) {
  return (
    <label>
      {label}{' '}
      <input
        type="search"
        placeholder={hint}
        value={place[field] ?? ''}
        onInput={(event) => amendPlace({ [field]: event.currentTarget.value })}
      />
    </label>
  );
}

function Overview({
  comparison,
  standings,
  search = '',
  by,
}: { comparison: Comparison; standings: Standing[] } & Place) {
  // Those who need help come first.
  const students = standings
    .filter((one) => one.isStudent && hasWords(wordsOn(one), search))
    .sort(
      (a, b) =>
        a.score.passed - b.score.passed ||
        (b.column?.findings.length ?? 0) - (a.column?.findings.length ?? 0),
    );
  const authors = standings
    .filter(({ name, scenarios }) => scenarios.length > 0 && hasWords(name, by))
    .sort((a, b) => Number(a.isStudent) - Number(b.isStudent) || b.exposed - a.exposed);
  if (students.length === 0)
    return <p role="status">No student's name, fault or note has {quote(search)} in it.</p>;
  return (
    <>
      {authors.length === 0 && <p role="status">No author's name has {quote(by ?? '')} in it.</p>}
      <HeatMap rows={students.filter(({ column }) => column)} authors={authors} />
      <div class="side-by-side">
        <FaultChart standings={students} isHunted={comparison.hunted} />
        <Groups standings={students} />
      </div>
      <Standings standings={students} />
      <Suites standings={authors} known={comparison.mistakes.length} />
    </>
  );
}

function Report({ comparison }: { comparison: Comparison }) {
  const place = usePlace();
  const { search, by } = place;
  const standings = useMemo(() => standingsOf(comparison), [comparison]);
  // Opening a cell must not draw the 40,000 others again.
  const [notices, overview] = useMemo(
    () => [
      <Notices comparison={comparison} standings={standings} />,
      <Overview {...{ comparison, standings, search, by }} />,
    ],
    [comparison, standings, search, by],
  );
  const valid = comparison.cases.filter((one) => one.valid).length;
  const rules = Object.entries(comparison.rules).map(([name, value]) => `${name}=${value}`);
  return (
    <main>
      <h1>{comparison.kata}: class report</h1>
      <p class="faint">
        {count(comparison.implementations.length, 'implementation')} ×{' '}
        {count(valid, 'distinct valid case')}
        {rules.length > 0 && ` · ${rules.join(', ')}`}
      </p>
      {notices}
      <div class="controls" role="search">
        <Search label="Code" hint="name, fault or note" field="search" place={place} />
        <Search label="Scenarios by" hint="name" field="by" place={place} />
      </div>
      {overview}
      <Details comparison={comparison} standings={standings} place={place} />
    </main>
  );
}

mount((data) => <Report comparison={fromStored(data as object)} />);
