import type { Column, Comparison } from '../../commands/compare/comparison';
import { feedbackOn } from '../../commands/compare/feedback';
import { isJudged, notesOf, type Standing } from '../../commands/compare/standings';
import { describeScore, percentOf } from '../../judge/marks';
import { groupBy } from '../../support/collections';
import { count, formatNumber, printable } from '../../support/text';
import { CausesView } from '../../web/finding-view';
import { CatchesView, InvalidScenarios, MarksView } from '../../web/parts';
import { renderPage } from '../html/page';
import { titleOf } from '../summary';

/** One student's page. */
export function renderFeedback(comparison: Comparison, student: Standing): string {
  const { name, score, marked, classmates, column } = student;
  const hiddenLost = marked.filter(
    ({ isHidden, verdict }) => isHidden && verdict !== 'passed',
  ).length;
  const notRun = marked.filter(({ verdict }) => verdict === 'not-run').length;
  return renderPage(
    `${comparison.kata}: feedback for ${name}`,
    <main>
      <h1>
        {comparison.kata}: feedback for {name}
      </h1>
      {notesOf(student).map((note) => (
        <pre>{printable(note)}</pre>
      ))}
      {!isJudged(student) && <p>Your work could not be judged, so it has no mark.</p>}
      {column && isJudged(student) && (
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
          <MarksView marked={marked} isForStudent />
          <Failures comparison={comparison} column={column} />
        </>
      )}
      {student.scenarios.length > 0 && <OwnScenarios comparison={comparison} student={student} />}
    </main>,
  );
}

function OwnScenarios({ comparison, student }: { comparison: Comparison; student: Standing }) {
  const { scenarios, caught } = student;
  const missed = groupBy(
    comparison.mistakes.filter(({ id }) => !caught.includes(id)),
    ({ hint }) => hint,
  );
  return (
    <>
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
    </>
  );
}

function Failures({ comparison, column }: { comparison: Comparison; column: Column }) {
  const feedback = feedbackOn(column, comparison);
  const own = feedback.failed.filter(({ author }) => author === column.name);
  return (
    <>
      {feedback.isUnexplained && (
        <p>
          Your code fails some scenarios that classmates wrote. They give no marks. kataref never
          quotes a classmate's words, and it found no failure of its own to show you instead. Your
          instructor can see those scenarios.
        </p>
      )}
      <CausesView feedback={feedback} expected={comparison.expected} />
      {own.length > 0 && (
        <details>
          <summary>It does not pass {count(own.length, 'valid scenario')} of your own</summary>
          <ul>
            {own.map((scenario) => (
              <li>{titleOf(scenario)}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
