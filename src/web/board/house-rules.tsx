import { mancala } from '../../katas/built-in/mancala';
import { ruleOptions, rulesOf } from '../../katas/house-rules';
import type { Desk } from './desk';

const MEANINGS: Record<string, string> = {
  stones: 'how many each bin starts with',
  emptyCapture: 'whether a last stone is captured even when the opposite bin is empty',
  sweep: 'whether the stones that are left at the end go to the stores',
  opponentStore:
    "which error a move from the opponent's store is: WrongPlayer, or AttemptToMoveFromStore",
};

export function HouseRules({ desk: { work, act } }: { desk: Desk }) {
  const { rules } = work;
  const options = ruleOptions(rules, rulesOf(mancala));
  return (
    <details>
      <summary>House rules: {options.join(' ') || 'the standard ones'}</summary>
      <p class="faint">Courses differ in these. Change one only if your instructor says so.</p>
      {Object.entries(mancala.houseRules).map(([name, { choices }]) => (
        <label class="controls">
          <select
            onChange={({ currentTarget }) =>
              act({ rules: { ...rules, [name]: choices[currentTarget.selectedIndex] ?? '' } })
            }
          >
            {choices.map((choice) => (
              <option selected={choice === rules[name]}>{String(choice)}</option>
            ))}
          </select>
          <span class="wide">
            <code>{name}</code>: {MEANINGS[name]}
          </span>
        </label>
      ))}
    </details>
  );
}
