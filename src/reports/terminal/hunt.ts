import type { Finding } from '../../judge/hunt/finding';
import type { HuntResult } from '../../judge/hunt/hunter';
import { count, indent, oneLine, printable, quote } from '../../support/text';
import { colours } from './colours';

export function renderHunt(
  { findings, houseRules, seed, tried, notCompared, leftOut = [], whyNotRun }: HuntResult,
  terms: { move: string; game: string },
): string {
  const effort = `${count(tried.moves, terms.move)} in ${count(tried.games, terms.game)} (--seed ${seed})`;
  const unplayed = tried.planned - tried.games;
  const closing = [
    whyNotRun &&
      colours.red(`✗ ${count(unplayed, terms.game)} not played\n`) + indent(printable(whyNotRun)),
    notCompared.length > 0 && `Not compared, since the code lacks it: ${notCompared.join(', ')}.`,
    leftOut.length > 0 && describeLeftOut(leftOut),
    houseRules.length > 0 &&
      `Other house rules explain every difference. If they are your course's, pass ${houseRules.join(' ')}`,
    findings.length > 0 && `${count(findings.length, 'fault')} found in ${effort}.`,
    findings.length === 0 &&
      !whyNotRun &&
      `${colours.green('✓')} No difference from the reference in ${effort}.`,
  ];
  return [...findings.map(renderFinding), closing.filter(Boolean).join('\n')].join('\n\n');
}

export function describeLeftOut(wordings: readonly string[]): string {
  return `The hunt leaves out, for want of a range: ${oneLine(wordings.map(quote).join(', '))}.`;
}

function renderFinding({ title, difference, mistake, hint, scenario }: Finding): string {
  const diagnosis = mistake === null ? [] : [`It behaves like: ${mistake}.\n${hint}`];
  const body = [difference, ...diagnosis, `To test for it, paste:\n${indent(scenario)}`].join(
    '\n\n',
  );
  return `${colours.red(`✗ ${oneLine(title)}`)}\n${indent(printable(body))}`;
}
