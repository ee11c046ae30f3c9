import type { Wording } from '../../judge/cucumber/wordings';
import type { Step } from '../../scenarios/scenario';
import { writeSteps } from '../../scenarios/write-gherkin';
import { groupBy } from '../../support/collections';
import { indent } from '../../support/text';
import { colours } from './colours';

const KEY =
  'Each example is followed by its wording: (word) may be left out, a/b is either, {value} is yours to fill in,\nand {is} is one of: is, is not, should be, should not be.';

export function renderSteps(examples: ReadonlyMap<Wording, readonly Step[]>): string {
  const blocks = groupBy(examples, ([wording]) => wording.isReferenceOnly);
  const render = (isReferenceOnly: boolean): string[] =>
    blocks.get(isReferenceOnly)?.map(renderWording) ?? [];
  const extras = render(true);
  const heading =
    extras.length > 0
      ? [
          'These need more than the assignment asks for. Tag a scenario that uses them @reference-only.',
        ]
      : [];
  return [KEY, ...render(false), ...heading, ...extras].join('\n\n');
}

/** A wording that sets up under Given and checks under Then gets an example of each. */
function renderWording([wording, steps]: [Wording, readonly Step[]]): string {
  const uses = [...groupBy(steps, ({ keyword }) => keyword === 'Then').values()].map(
    ([first]) => first,
  );
  // A regular expression is shown in the notation of the others.
  const pattern = wording.pattern.replace(
    /^\/\^(.*)\(\?:(\w+)\|should be\):\?\$\/$/,
    '$1$2/should (be):',
  );
  return [...uses.map((step) => writeSteps([step])), indent(colours.dim(`# ${pattern}`))].join(
    '\n',
  );
}
