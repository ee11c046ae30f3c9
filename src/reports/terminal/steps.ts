import type { Wording } from '../../judge/cucumber/wordings';
import type { Step } from '../../model/scenario';
import { writeSteps } from '../../scenarios/write-gherkin';
import { distinctBy, groupBy } from '../../support/collections';
import { indent, oneLine, printable } from '../../support/text';
import { colours } from './colours';

const KEY =
  'Each wording comes after an example, if the kata has one. In a wording, (word) may be left out, a/b is either, and {value} is yours to fill in.';
const KEY_TO_VALUES = 'An {is} is one of: is, is not, should be, should not be.';

export function renderSteps(
  examples: ReadonlyMap<Wording, readonly Step[]>,
  keyToValues = KEY_TO_VALUES,
): string {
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
  return [`${KEY}\n${keyToValues}`, ...render(false), ...heading, ...extras].join('\n\n');
}

/** A wording that sets up under Given and checks under Then gets an example of each. */
function renderWording([wording, steps]: [Wording, readonly Step[]]): string {
  const uses = distinctBy(steps, ({ keyword }) => keyword === 'Then');
  // A regular expression is shown in the notation of the others.
  const pattern = wording.pattern.replace(
    /^\/\^(.*)\(\?:(.*)\):\?\$\/$/,
    (_, start: string, choices: string) => `${start}${choices.replaceAll('|', ' / ')}:`,
  );
  if (uses.length === 0) return oneLine(`${wording.keyword} ${pattern}`);
  return [
    ...uses.map((step) => printable(writeSteps([step]))),
    indent(colours.dim(`# ${oneLine(pattern)}`)),
  ].join('\n');
}
