import type { Gameplay } from '../../katas/gameplay';
import { writeScenario, type WrittenScenario } from '../../scenarios/write-gherkin';
import { itemAt } from '../../support/collections';
import type { Json } from '../../support/json';
import { plain } from '../../support/text';
import { contrast, describeMoveAt, writeGame } from './telling';
import { HALT, type Divergence, type Game } from './trace';

export interface Finding {
  readonly moves: Json[];
  /** A line or a scenario, ready to paste. */
  readonly scenario: string;
  readonly mistake: string | null;
  readonly hint: string | null;
  /** What goes wrong, in a line. */
  readonly title: string;
  /** The position before the wrong move, and expected beside actual after it. */
  readonly difference: string;
  /** In a kata of one's own, and unless a mistake is named: that of the step that goes wrong. */
  readonly wording?: string;
  readonly gherkin: WrittenScenario;
}

export function findingOf(
  gameplay: Gameplay<never>,
  game: Game,
  { at, observable, actual, traits = [] }: Divergence & { traits?: readonly string[] },
  mistake?: { name: string; hint: string },
): Finding {
  const moves = game.moves.slice(0, at);
  const trace = game.expected.slice(0, at + 1);
  const occasion = traits.length > 0 && !gameplay.asSteps ? `: ${traits.at(-1)}` : '';
  const wrong = observable === HALT ? plain(actual[HALT]) : `wrong ${observable}`;
  const title = `${wrong} at ${describeMoveAt(gameplay, moves, at)}${occasion}`;
  const name = mistake ? `catches code that ${mistake.name}` : title;
  const gherkin = { name, steps: writeGame(gameplay, moves, trace).steps };
  return {
    moves: gameplay.asSteps ? gherkin.steps.map(({ text }) => text) : moves,
    wording: gameplay.asSteps && traits.at(-1),
    scenario: gameplay.line?.(moves, trace, name, observable) ?? writeScenario(gherkin),
    mistake: mistake?.name ?? null,
    hint: mistake?.hint ?? null,
    title,
    difference: contrast(gameplay, trace.at(-2), itemAt(trace, -1), actual),
    gherkin,
  };
}
