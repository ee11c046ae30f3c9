import type { HuntResult } from '../../commands/hunt';
import type { Cause } from '../../model/cause';
import { count, indent, oneLine, printable, quote } from '../../support/text';
import { describePasting, renderDiagnosis } from '../../web/cause-text';
import { describeJudged, titleOf } from '../summary';
import { describeCauses, onOneScreen, renderBlock } from './causes';
import { colours } from './colours';

interface Telling {
  readonly terms: { move: string; game: string };
  readonly code: string;
  readonly showsAll?: boolean;
}

export function renderHunt(
  {
    findings,
    houseRules,
    seed,
    tried,
    notCompared,
    leftOut,
    whyNotRun,
    notRun,
    remarks,
  }: HuntResult,
  { terms, code, showsAll = false }: Telling,
): string {
  const blocks = findings.map((finding) => [finding, renderFinding(finding)] as const);
  const shown = showsAll ? blocks.map(([, block]) => block) : onOneScreen(blocks);
  const games = terms.move === terms.game ? '' : ` in ${count(tried.games, terms.game)}`;
  const effort = `${count(tried.moves, terms.move)}${games} (--seed ${seed})`;
  const unhunted = findings.filter(({ isHunted }) => !isHunted).length;
  const unplayed = tried.planned - tried.games;
  const closing = [
    whyNotRun &&
      colours.red(`✗ ${count(unplayed, terms.game)} not played\n`) + indent(printable(whyNotRun)),
    notRun &&
      notRun.why !== whyNotRun &&
      colours.red(`✗ ${count(notRun.scenarios, 'scenario')} of the kata not run\n`) +
        indent(printable(notRun.why)),
    notCompared.length > 0 && `Not compared, since the code lacks it: ${notCompared.join(', ')}.`,
    leftOut.length > 0 && describeLeftOut(leftOut),
    houseRules.length > 0 &&
      `Other house rules explain every difference. If they are your course's, pass ${houseRules.join(' ')}`,
    describeCauses(findings.length, shown.length),
    findings.length > 0 && `${count(findings.length, 'fault')} found in ${effort}.`,
    unhunted > 0 &&
      `Only the kata's own scenarios show ${findings.length === 1 ? 'it' : `${unhunted} of them`}.`,
    findings.length === 0 &&
      !whyNotRun &&
      !notRun &&
      `${colours.green('✓')} No difference from the reference in ${effort}.`,
    ...remarks.map(oneLine),
    describeJudged(code),
  ];
  return [...shown, closing.filter(Boolean).join('\n')].join('\n\n');
}

export function describeLeftOut(wordings: readonly string[]): string {
  return `The hunt leaves out these wordings, since a value in them has no range: ${oneLine(wordings.map(quote).join(', '))}.`;
}

function renderFinding(finding: Cause): string {
  const { title, difference, mistake, hint, scenario, scenarios } = finding;
  const fails =
    scenarios[0] &&
    `It fails ${count(scenarios.length, 'scenario')} of the kata${scenarios.length > 1 ? ', such as' : ':'} ${titleOf(scenarios[0])}`;
  const named = mistake !== null && `It behaves like: ${mistake}.\n${hint}`;
  const parts = [
    difference,
    [named, fails, renderDiagnosis(finding)].filter(Boolean).join('\n'),
    finding.isHunted && `${describePasting(scenario, finding)}\n${indent(scenario)}`,
  ];
  return renderBlock(oneLine(title), parts.filter(Boolean).join('\n\n'));
}
