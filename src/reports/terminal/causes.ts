import type { Diagnosis } from '../../model/cause';
import { count, indent, printable } from '../../support/text';
import { colours } from './colours';

/** A screen, less the closing lines. */
const LINES = 44;
const MOST_CAUSES = 3;

export function renderBlock(heading: string, text: string): string {
  return `${colours.red(`✗ ${heading}`)}\n${indent(printable(text))}`;
}

/**
 * One fault can show in several ways, and the first is the one to mend. So a later block is shown if it
 * fits on the screen, or if a mistake or a place of its own proves it to be another fault.
 */
export function onOneScreen(causes: readonly (readonly [Diagnosis, block: string])[]): string[] {
  let lines = 0;
  return causes
    .filter(([{ mistake, where }, block], at) => {
      lines += block.split('\n').length + 1;
      return at === 0 || lines <= LINES || mistake !== null || where.length > 0;
    })
    .slice(0, MOST_CAUSES)
    .map(([, block]) => block);
}

export function describeCauses(all: number, shown: number): string | undefined {
  const rest =
    all > shown
      ? ` --all shows ${all - shown === 1 ? 'the one that is' : `the ${all - shown} that are`} left out.`
      : '';
  return all > 1
    ? `${count(all, 'cause')}. Start with the first, since it may bring about the others.${rest}`
    : undefined;
}
