import type { RunResult } from '../../commands/run';
import type { ScenarioResult } from '../../judge/result';
import { isFault } from '../../model/verdict';
import { groupBy } from '../../support/collections';
import { count, oneLine } from '../../support/text';
import { blocksOf, plainBlockOf, textOf, type Block } from '../blocks';
import { describeJudged, describeMarks, describeSetAside, isRubric, summarize } from '../summary';
import { describeCauses, onOneScreen, renderBlock } from './causes';
import { colours } from './colours';

/** Of scenarios that are wrong themselves. */
const FAILURES_SHOWN = 10;

const render = (block: Block): string => renderBlock(block.heading, textOf(block));

export function renderRun(result: RunResult, { showsAll = false } = {}): string {
  const { scenarios, setAside, implementation: code } = result;
  const blocks = blocksOf(result);
  const causes = blocks.flatMap((block) =>
    block.diagnosis ? [[block.diagnosis, block] as const] : [],
  );
  const shown = showsAll
    ? causes
        .flatMap(([, block]) => [
          block,
          ...block.scenarios.slice(1).map((one) => plainBlockOf([one])),
        ])
        .map(render)
    : onOneScreen(causes.map(([diagnosis, block]) => [diagnosis, render(block)]));
  const byKata = groupBy(scenarios, (scenario) => scenario.kata ?? 'unknown');
  const closing = [
    describeCauses(causes.length, shown.length),
    ...(isRubric(scenarios) && code !== undefined ? describeMarks(scenarios) : []),
    ...describeSetAside(setAside),
    ...[...byKata].map(([kata, results]) => renderTally(`${kata} `.padEnd(12), results)),
    byKata.size > 1 && renderTally('in all'.padEnd(12), scenarios),
    ...result.remarks.map(oneLine),
    describeJudged(code),
  ];
  const others = renderProblems(
    blocks.filter(({ diagnosis }) => !diagnosis),
    showsAll,
  );
  return [...others, ...shown, closing.filter(Boolean).join('\n')].join('\n\n');
}

export function renderProblems(blocks: readonly Block[], showsAll = false): string[] {
  const failures = blocks.filter(({ scenarios: [first] }) => first && isFault(first.verdict));
  const left = new Set(showsAll ? [] : failures.slice(FAILURES_SHOWN));
  const rest = `… and ${count(left.size, 'more scenario')} like these. "kataref run --all" shows each.`;
  return [
    ...blocks.filter((block) => !left.has(block)).map(render),
    ...(left.size > 0 ? [rest] : []),
  ];
}

function renderTally(label: string, results: readonly ScenarioResult[]): string {
  const isGreen = results.every((result) => result.verdict === 'passed');
  return `${isGreen ? colours.green('✓') : colours.red('✗')} ${label}${summarize(results)}`;
}
