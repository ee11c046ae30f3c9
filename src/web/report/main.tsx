import { useMemo, useState } from 'preact/hooks';
import type { Comparison } from '../../judge/compare/comparison';
import { describeQuestion, questionsOf } from '../../judge/compare/questions';
import {
  describeDispute,
  disputesOf,
  standingsOf,
  type Standing,
} from '../../judge/compare/standings';
import { count, oneLine, printable } from '../../support/text';
import { mount } from '../mount';
import { Details, type Focus } from './details';
import { HeatMap } from './heat-map';
import './report.css';
import { Groups, MistakeChart, Standings, Suites } from './sections';

function matching(standings: Standing[], query: string): Standing[] {
  const plain = (text: string): string =>
    text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return standings.filter(({ name, mistakes }) =>
    plain([name, ...mistakes].join('\n')).includes(plain(query.trim())),
  );
}

function Report({ comparison }: { comparison: Comparison }) {
  const [codeQuery, setCodeQuery] = useState('');
  const [authorQuery, setAuthorQuery] = useState('');
  const [focus, setFocus] = useState<Focus>();
  const standings = useMemo(() => standingsOf(comparison), [comparison]);
  const disputes = useMemo(() => disputesOf(comparison), [comparison]);
  const questions = useMemo(() => questionsOf(comparison), [comparison]);
  const students = useMemo(
    () =>
      matching(
        standings.filter(({ isStudent }) => isStudent),
        codeQuery,
      ),
    [standings, codeQuery],
  );
  const authors = useMemo(() => {
    const named = standings
      .filter(({ scenarios }) => scenarios.length > 0)
      .map((author) => ({ ...author, mistakes: [] }));
    return matching(named, authorQuery).sort(
      (a, b) => Number(a.isStudent) - Number(b.isStudent) || b.exposed - a.exposed,
    );
  }, [standings, authorQuery]);
  // Opening a cell must not draw the 40,000 others again.
  const overview = useMemo(
    () => (
      <>
        <HeatMap
          rows={students.filter(({ column }) => column)}
          authors={authors}
          onOpen={setFocus}
        />
        <div class="side-by-side">
          <MistakeChart standings={students} isHunted={comparison.hunted} />
          <Groups standings={students} />
        </div>
        <Standings standings={students} onOpen={setFocus} />
        <Suites standings={authors} known={comparison.mistakes.length} onOpen={setFocus} />
      </>
    ),
    [students, authors, comparison],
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
      {disputes.length > 0 && (
        <details class="notice" open={disputes.length <= 3}>
          <summary>
            Much of the class disagrees with the reference on {count(disputes.length, 'scenario')}
          </summary>
          <ul>
            {disputes.map((dispute) => (
              <li>{oneLine(describeDispute(dispute))}</li>
            ))}
          </ul>
        </details>
      )}
      {questions.map((question) => (
        <pre class="notice">{printable(describeQuestion(question))}</pre>
      ))}
      <div class="controls" role="search">
        <label>
          Code{' '}
          <input
            type="search"
            placeholder="name or mistake"
            onInput={(event) => setCodeQuery(event.currentTarget.value)}
          />
        </label>
        <label>
          Scenarios by{' '}
          <input
            type="search"
            placeholder="name"
            onInput={(event) => setAuthorQuery(event.currentTarget.value)}
          />
        </label>
      </div>
      {overview}
      {focus && (
        <Details comparison={comparison} focus={focus} onClose={() => setFocus(undefined)} />
      )}
    </main>
  );
}

mount((data) => <Report comparison={data as Comparison} />);
