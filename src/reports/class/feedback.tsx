import {
  verdictAt,
  type ClassScenario,
  type Column,
  type Comparison,
} from '../../judge/compare/comparison';
import { notesOf, type Standing } from '../../judge/compare/standings';
import { byRule, describeScore, percentOf } from '../../judge/marks';
import { groupBy } from '../../support/collections';
import { count, formatNumber, printable } from '../../support/text';
import { CatchesView, FindingView, InvalidScenarios, MarksView } from '../../web/parts';
import { renderPage } from '../html/page';
import { titleOf } from '../summary';

const MESSAGES_SHOWN = 5;

/** One student's page. Of classmates' scenarios it shows only moves, and never any of their words. */
export function renderFeedback(comparison: Comparison, student: Standing): string {
  const { name, score, marked, classmates, column, scenarios, caught } = student;
  const hiddenLost = marked.filter(
    ({ isHidden, verdict }) => isHidden && verdict !== 'passed',
  ).length;
  const notRun = marked.filter(({ verdict }) => verdict === 'not-run').length;
  const missed = groupBy(
    comparison.mistakes.filter(({ id }) => scenarios.length > 0 && !caught.includes(id)),
    ({ hint }) => hint,
  );
  return renderPage(
    `${comparison.kata}: feedback for ${name}`,
    <main>
      <h1>
        {comparison.kata}: feedback for {name}
      </h1>
      {notesOf(student).map((note) => (
        <pre>{printable(note)}</pre>
      ))}
      {column && (
        <>
          <h2>Your code</h2>
          <p>
            It earns {describeScore(score)} marks ({percentOf(score)}%).
            {notRun > 0 &&
              ` ${formatNumber(notRun)} scenarios were not run, and count as not passed.`}
            {classmates.of > 0 &&
              ` It passes ${describeScore(classmates)} of your classmates' cases, which do not count.`}
          </p>
          {hiddenLost > 0 && <p>It fails {count(hiddenLost, 'hidden scenario')}.</p>}
          <MarksView rows={byRule(marked, { isForStudent: true })} />
          <Failures comparison={comparison} column={column} />
        </>
      )}
      <h2>Your scenarios</h2>
      <p>
        {scenarios.filter(({ valid }) => valid).length} of {scenarios.length} are valid. They catch{' '}
        {caught.length} of {comparison.mistakes.length} known mistakes (
        {percentOf(student.testsScore)}%).
      </p>
      <CatchesView comparison={comparison} author={student} />
      <InvalidScenarios scenarios={scenarios} />
      {missed.size > 0 && <h3>They miss code that…</h3>}
      <ul>
        {[...missed].map(([hint, mistakes]) => (
          <li>
            {mistakes.map((mistake) => mistake.name).join('; ')}.{' '}
            <span class="faint">Hint: {hint}</span>
          </li>
        ))}
      </ul>
    </main>,
  );
}

function Failures({ comparison, column }: { comparison: Comparison; column: Column }) {
  const markers = comparison.participants.flatMap(({ name, isStudent }) => (isStudent ? [] : name));
  const mayBeQuoted = ({ author, isHidden }: ClassScenario): boolean =>
    !isHidden && (author === column.name || markers.includes(author));
  const failed = comparison.scenarios.filter(
    (one) => mayBeQuoted(one) && one.valid && `${one.case}` in column.failures,
  );
  const quotable = new Set(failed.map((one) => one.case));
  const hidden = comparison.scenarios.filter(
    (one) => one.isHidden && one.valid && `${one.case}` in column.failures,
  );
  const secret = new Set(hidden.map((one) => one.case));
  const retold = column.shortest.filter(
    (one) =>
      quotable.has(one.case) ||
      (!secret.has(one.case) && one.moves.every((move) => typeof move === 'number')),
  );
  const distinct = groupBy([...column.findings, ...retold], ({ difference }) => difference);
  const findings = [...distinct.values()]
    .map(([first]) => first)
    .sort((a, b) => a.moves.length - b.moves.length);
  const untold = failed.flatMap((scenario) => {
    const message = column.failures[`${scenario.case}`];
    return typeof message === 'string' && !(`${scenario.case}` in column.replays)
      ? [{ scenario, message }]
      : [];
  });
  const isUnexplained =
    findings.length + failed.length === 0 && Object.keys(column.failures).length > secret.size;
  const own = failed.filter(({ author }) => author === column.name);
  return (
    <>
      {isUnexplained && (
        <p>
          What it fails was written by others, and the same moves go right in kataref's own words.
          Look at how it treats names and other text, or ask your instructor.
        </p>
      )}
      {findings.length > 0 && <p>The shortest scenarios in which it goes wrong:</p>}
      {findings.map((finding) => (
        <FindingView finding={finding} />
      ))}
      {untold.slice(0, MESSAGES_SHOWN).map(({ scenario, message }) => (
        <section>
          <h3 class="bad">
            ✗ {titleOf(scenario)} ({verdictAt(column, scenario.case ?? NaN)})
          </h3>
          <pre>{printable(message)}</pre>
        </section>
      ))}
      {own.length > 0 && <h3>Your own valid scenarios that it does not pass</h3>}
      <ul>
        {own.map((scenario) => (
          <li>{titleOf(scenario)}</li>
        ))}
      </ul>
    </>
  );
}
