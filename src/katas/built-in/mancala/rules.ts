import { range } from '../../../support/collections';
import type { HouseRule, Rules } from '../../house-rules';
import { STANDARD_RULES, type HouseRules } from './domain/house-rules';

const MOST_STONES = 20;

/** The house rules that change how stones move. */
export function rulesOfPlay(standard: HouseRules): Record<string, HouseRule> {
  return {
    stones: { standard: standard.stones, choices: range(1, MOST_STONES) },
    emptyCapture: { standard: standard.emptyCapture, choices: [false, true] },
    sweep: { standard: standard.sweep, choices: [false, true] },
  };
}

export const HOUSE_RULES: Record<string, HouseRule> = {
  ...rulesOfPlay(STANDARD_RULES),
  opponentStore: { standard: STANDARD_RULES.opponentStore, choices: ['wrong-player', 'store'] },
};

export function boardRules(rules: Rules): HouseRules {
  return { ...STANDARD_RULES, ...rules };
}
