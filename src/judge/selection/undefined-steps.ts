import { describeUndefined, type Scenario, type Step } from '../../model/scenario';
import { countKeys, distinctBy, groupBy } from '../../support/collections';
import { nearest, quote } from '../../support/text';
import type { Part, Wording } from '../cucumber/wordings';
import type { Vocabulary } from '../vocabulary';

const EXAMPLES_COMPARED = 12;
const SUGGESTIONS = 3;
const MOST_EXPLAINED = 20;
/** That of a word which only so few examples have. */
const LEAST_MERIT = 1 / 8;

/** Each of the steps once, with the nearest wordings of these katas. */
export function explainUndefined(
  unknown: readonly Step[],
  vocabularies: readonly Vocabulary[],
): Pick<Scenario, 'problem' | 'undefinedSteps'> {
  const distinct = distinctBy(unknown, ({ text }) => text).slice(0, MOST_EXPLAINED);
  const steps = distinct.map(({ keyword, text, line }) => {
    const owner = vocabularies[0]?.wordings.ownerElsewhere(text);
    const near = suggestionsFor({ keyword, text }, vocabularies).map((one) => `  ${one}`);
    const lines = [
      `${line === undefined ? '' : `Line ${line}: `}Undefined step: ${quote(text)}${owner ? `, which is a wording of ${owner}` : ''}.`,
      ...(near.length > 0 ? ['Did you mean:', ...near] : []),
    ];
    return { text, explanation: lines.join('\n') };
  });
  const kata = vocabularies.length === 1 ? vocabularies[0]?.kata : undefined;
  const advice = [
    ...(kata?.steps
      ? ['Text of several words needs quotes, as in "two words".', kata.steps.parameterType.key]
      : []),
    `"kataref steps ${kata && !kata.steps ? kata.name : 'KATA'}" lists every wording.`,
  ].join('\n');
  return { problem: describeUndefined({ steps, advice }), undefinedSteps: { steps, advice } };
}

const withoutNumbers = (text: string): string => text.replace(/\d+(?:, ?\d+)*/g, '0');

function suggestionsFor(
  { keyword, text: typed }: Step,
  vocabularies: readonly Vocabulary[],
): string[] {
  const examples = vocabularies.flatMap((vocabulary) =>
    [...vocabulary.examples()].flatMap(([wording, steps]) =>
      steps.length > 0
        ? steps.slice(0, EXAMPLES_COMPARED).map((step) => ({ wording, step, isReal: true }))
        : [{ wording, step: { keyword: wording.keyword, text: wording.pattern }, isReal: false }],
    ),
  );
  const byText = groupBy(examples, ({ step }) => withoutNumbers(step.text));
  const [wanted, texts] = [withoutNumbers(typed), [...byText.keys()]];
  // Spelling alone misses a step that says the same in more words, or in others.
  const ranked = [
    ...nearest(wanted, texts),
    ...sharingWords(wanted, texts),
    ...nearest(wanted, texts, 0.7),
  ].flatMap((text) => byText.get(text)?.[0] ?? []);
  // A step under Then is meant to check something, and one that only acts would not.
  const onlyActs = ({ wording }: (typeof ranked)[number]): number =>
    Number(keyword === 'Then' && wording.keyword !== 'Then');
  return distinctBy(ranked, ({ wording }) => wording)
    .sort((a, b) => onlyActs(a) - onlyActs(b))
    .slice(0, SUGGESTIONS)
    .map(
      ({ wording, step, isReal }) =>
        `${step.keyword} ${isReal ? withValuesOf(typed, wording, step.text) : step.text}`,
    );
}

/** Those that have any of the typed words, the rarest words counting most. */
function sharingWords(typed: string, texts: readonly string[]): string[] {
  const wordsIn = (text: string) =>
    new Set(text.match(/\p{L}\p{Ll}{2,}/gu)?.map((word) => word.toLowerCase()));
  const [wanted, uses] = [wordsIn(typed), countKeys(texts, wordsIn)];
  const meritOf = (text: string): number =>
    [...wordsIn(text)].reduce(
      (sum, word) => sum + Number(wanted.has(word)) / (uses.get(word) ?? 1),
      0,
    );
  return texts
    .map((text) => ({ text, merit: meritOf(text) }))
    .filter(({ merit }) => merit >= LEAST_MERIT)
    .sort((a, b) => b.merit - a.merit || a.text.length - b.text.length)
    .map(({ text }) => text);
}

/** An example's own values would be a guess, so each is left open unless the typed step has one after the same word. */
function withValuesOf(typed: string, wording: Wording, example: string): string {
  const parts = wording.partsOf(example);
  const words: string[] = typed.toLowerCase().match(/[^\s']+/g) ?? [];
  function valueFor({ text, type }: Part, before = ''): string {
    const previous = /(\S+) $/.exec(before)?.[1]?.toLowerCase();
    const given =
      previous !== undefined && words.includes(previous)
        ? words[words.indexOf(previous) + 1]
        : undefined;
    if (/^\d+$/.test(text) && /^\d+$/.test(given ?? '')) return given as string;
    const [player] = type === 'player' ? (/\bplayer [12]\b/i.exec(typed) ?? []) : [];
    return player ?? (!/^\d+$/.test(text) && hasPhrase(typed, text) ? text : `<${type}>`);
  }
  return parts
    .map((part, at) => (part.type === undefined ? part.text : valueFor(part, parts[at - 1]?.text)))
    .join('')
    .replace(/(?<=(?<!player )\b1 )([a-z]+)s\b/i, (plural, noun: string) =>
      wording.pattern.includes(`${noun}(s)`) ? noun : plural,
    );
}

function hasPhrase(text: string, phrase: string): boolean {
  return ` ${text.toLowerCase()} `.includes(` ${phrase.toLowerCase()} `);
}
