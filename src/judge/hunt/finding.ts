import type { Model } from '../../katas/model';
import { contrastSights, describeMoveAt } from '../../katas/sights';
import { FATE, type Divergence } from '../../katas/trace';
import { writeScenario, type WrittenScenario } from '../../scenarios/write-gherkin';
import { itemAt } from '../../support/collections';
import type { Json } from '../../support/json';
import { plain } from '../../support/text';
import type { Game } from './variant';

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
  readonly gherkin: WrittenScenario;
}

export function findingOf(
  model: Model,
  game: Game,
  { at, fact, actual, traits = [] }: Divergence & { traits?: readonly string[] },
  mistake?: { name: string; hint: string },
): Finding {
  const moves = game.moves.slice(0, at);
  const sights = game.expected.slice(0, at + 1);
  const occasion = traits.length > 0 ? `: ${traits.at(-1)}` : '';
  const title = `${fact === FATE ? plain(actual[FATE]) : `wrong ${fact}`} at ${describeMoveAt(model, moves, at)}${occasion}`;
  const name = mistake ? `catches code that ${mistake.name}` : title;
  const gherkin = { name, steps: model.scenario(moves, sights).steps };
  return {
    moves,
    scenario: model.line?.(moves, sights, name, fact) ?? writeScenario(gherkin),
    mistake: mistake?.name ?? null,
    hint: mistake?.hint ?? null,
    title,
    difference: contrastSights(model, sights.at(-2), itemAt(sights, -1), actual),
    gherkin,
  };
}
