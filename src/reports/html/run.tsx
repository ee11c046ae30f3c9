import type { RunResult } from '../../commands/run';
import type { ScenarioResult } from '../../judge/result';
import { groupBy } from '../../support/collections';
import { count } from '../../support/text';
import { DiagnosisView, MessageView } from '../../web/finding-view';
import { HiddenLabel, MarksView } from '../../web/parts';
import { blocksOf, type Block } from '../blocks';
import { describeJudged, describeSetAside, isRubric, summarize, titleOf } from '../summary';
import { bundled } from './app';
import { renderPage } from './page';

/** Of those that are no cause in the code. The rest open from the list of scenarios. */
const BLOCKS_SHOWN = 10;

export function renderRunPage(result: RunResult): string {
  const { scenarios, setAside, implementation: code } = result;
  const all = blocksOf(result);
  const blocks = all.filter(({ diagnosis }, at) => diagnosis ?? at < BLOCKS_SHOWN);
  const katas = [...new Set(scenarios.flatMap(({ kata }) => kata ?? []))].join(', ');
  return renderPage(
    `${katas}: ${code ?? 'the reference'}`,
    <main>
      <h1 class={all.length === 0 ? 'good' : 'bad'}>
        {all.length === 0 ? '✓' : '✗'} {katas}, {summarize(scenarios)}
      </h1>
      {[describeJudged(code), ...describeSetAside(setAside)].map((line) => (
        <p class="faint">{line}</p>
      ))}
      {isRubric(scenarios) && <MarksView marked={scenarios} />}
      {blocks.length > 1 && <Contents blocks={blocks} unlisted={all.length - blocks.length} />}
      {blocks.map(({ heading, message, diagnosis, footer, scenarios: own }, at) => (
        <section id={`cause-${at + 1}`}>
          <h3 class="bad">
            ✗ {heading}
            <HiddenLabel isHidden={own[0]?.isHidden} />
          </h3>
          <MessageView text={message} />
          {diagnosis && <DiagnosisView diagnosis={diagnosis} />}
          {footer !== undefined && <MessageView text={footer} />}
        </section>
      ))}
      <Scenarios scenarios={scenarios} blocks={blocks} />
      <script dangerouslySetInnerHTML={{ __html: bundled('run-filter.js') }} />
    </main>,
  );
}

function Contents({ blocks, unlisted }: { blocks: readonly Block[]; unlisted: number }) {
  return (
    <nav>
      <p>Start with the first fault, since it may bring about the others.</p>
      <ol>
        {blocks.map(({ heading, diagnosis }, at) => (
          <li>
            <a href={`#cause-${at + 1}`}>{diagnosis?.title ?? heading}</a>
          </li>
        ))}
      </ol>
      <a href="#scenarios">
        Every scenario{unlisted > 0 && `, with ${count(unlisted, 'more problem')}`}
      </a>
    </nav>
  );
}

function Scenarios({
  scenarios,
  blocks,
}: {
  scenarios: readonly ScenarioResult[];
  blocks: readonly Block[];
}) {
  const causes = new Map(
    blocks.flatMap((block, at) =>
      block.diagnosis ? block.scenarios.map((one) => [one, at + 1] as const) : [],
    ),
  );
  const groups = [...groupBy(scenarios, ({ verdict }) => verdict)];
  return (
    <section id="scenarios">
      <h2>Every scenario</h2>
      <label class="controls">
        Filter <input id="filter" type="search" placeholder="name, file or verdict" />
      </label>
      {groups.map(([verdict, alike]) => (
        <details class="verdict" id={verdict}>
          <summary class={verdict === 'passed' ? 'good' : 'bad'}>
            {verdict}: {count(alike.length, 'scenario')}
          </summary>
          <ul class="choices">
            {alike.map((result) => (
              <li>
                {result.message ? (
                  <details>
                    <summary>
                      {titleOf(result)}
                      <HiddenLabel {...result} />{' '}
                      {causes.has(result) && (
                        <a href={`#cause-${causes.get(result)}`}>cause {causes.get(result)}</a>
                      )}
                    </summary>
                    <MessageView text={result.message} />
                  </details>
                ) : (
                  <>
                    {titleOf(result)}
                    <HiddenLabel {...result} />
                  </>
                )}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </section>
  );
}
