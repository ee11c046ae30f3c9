import { byRule } from '../../judge/marks';
import type { RunResult } from '../../judge/run';
import { printable } from '../../support/text';
import { DiagnosisView, MarksView } from '../../web/parts';
import { blocksOf } from '../blocks';
import { describeSetAside, isRubric, summarize, titleOf } from '../summary';
import { renderPage } from './page';

export function renderRunPage(result: RunResult): string {
  const { scenarios, setAside } = result;
  const problems = blocksOf(result);
  return renderPage(
    'kataref run',
    <main>
      <h1 class={problems.length === 0 ? 'good' : 'bad'}>
        {problems.length === 0 ? '✓' : '✗'} {summarize(scenarios)}
      </h1>
      {describeSetAside(setAside).map((line) => (
        <p class="faint">{line}</p>
      ))}
      {isRubric(scenarios) && <MarksView rows={byRule(scenarios)} />}
      {problems.map((group) => (
        <section>
          <h3 class="bad">✗ {group.heading}</h3>
          <pre>{printable(group.message)}</pre>
          {group.diagnosis && <DiagnosisView diagnosis={group.diagnosis} />}
        </section>
      ))}
      <h2>Every scenario</h2>
      <table>
        <tbody>
          {scenarios.map((result) => (
            <tr>
              <td class={result.verdict === 'passed' ? 'good' : 'bad'}>{result.verdict}</td>
              <td>{titleOf(result)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </main>,
  );
}
