import { dialects, type Dialect } from '@cucumber/gherkin';
import { distance } from 'fastest-levenshtein';
import { once } from '../support/collections';

export interface ProseLine {
  readonly line: number;
  readonly text: string;
}

/** Whether a text, without its keyword, is one of the kata's steps. */
export type IsStep = (text: string) => boolean;

const BULLET = /^([-*•]|\d+[.)])\s*/;
/** A sentence with more words than this, and a full stop, is no step. */
const WORDS_IN_A_STEP = 9;

const lowered = (keywords: readonly string[]): string[] =>
  keywords.map((word) => word.trim().toLowerCase()).filter((word) => word !== '*');
const titlesOf = (dialect: Dialect): string[] =>
  lowered([...dialect.scenario, ...dialect.scenarioOutline, ...dialect.background]);
const openersOf = ({ given, when, then }: Dialect): string[] =>
  lowered([...given, ...when, ...then]);

/** Those of every language. Shorter ones are words of too many others. */
const anyOpeners = once(() =>
  [...new Set(Object.values(dialects).flatMap(openersOf))].filter(
    (word) => word.length > 2 || !/\p{Script=Latin}/u.test(word),
  ),
);

/** Tells the steps and titles that Gherkin took for description from prose that is only prose. */
export class LostSteps {
  private readonly keywords: string[];

  constructor(
    private readonly dialect: Dialect,
    private readonly isStep: IsStep,
  ) {
    this.keywords = [...openersOf(dialect), ...lowered([...dialect.and, ...dialect.but])];
  }

  /** Under a scenario's title, where a step with a slip in its keyword ends up. */
  amongSteps(prose: readonly ProseLine[]): ProseLine | undefined {
    const titles = [...titlesOf(this.dialect), ...lowered(this.dialect.examples)];
    return prose.find(({ text }, at) => {
      const isSentenceEnd = text.endsWith('.');
      const glued = this.keywords.filter((word) => text.toLowerCase().startsWith(word));
      const readings = [
        text,
        text.replace(/^\S+\s+/, ''),
        ...glued.map(({ length }) => text.slice(length)),
      ];
      if (!isSentenceEnd && readings.some(this.isStep)) return true;
      if (this.isWrapped(prose, at)) return false;
      return (
        restAfter(this.keywords, text).length > 0 ||
        this.beginsScenario(titles, prose, at) ||
        this.isWrittenAsStep(prose, at)
      );
    });
  }

  /** Under the title of a feature or a rule, where a sentence may well begin with "When". */
  aboveScenarios(prose: readonly ProseLine[]): ProseLine | undefined {
    const { given, when, then } = this.dialect;
    const titles = titlesOf(this.dialect);
    const opening = (keywords: readonly string[]) =>
      prose.find(
        ({ text }, at) =>
          !this.isWrapped(prose, at) && restAfter(lowered(keywords), text).length > 0,
      );
    return (
      prose.find((_, at) => this.beginsScenario(titles, prose, at)) ??
      prose.find((_, at) => !this.isWrapped(prose, at) && this.isWrittenAsStep(prose, at)) ??
      (opening(then) && opening([...given, ...when]))
    );
  }

  /** A title in the wrong letter case; or one that is misspelt or foreign, with a step below it. */
  private beginsScenario(titles: string[], prose: readonly ProseLine[], at: number): boolean {
    const [, word] =
      /^([^:]{2,40}?)\s*:/.exec(prose[at]?.text.replace(BULLET, '').toLowerCase() ?? '') ?? [];
    if (word === undefined || this.isWrapped(prose, at)) return false;
    if (titles.includes(word)) return true;
    const isMisspelt = titles.some((title) => distance(title, word) <= 2);
    const languages = Object.values(dialects).filter((dialect) => titlesOf(dialect).includes(word));
    const openers = [...(isMisspelt ? this.keywords : []), ...languages.flatMap(openersOf)];
    const below = prose[at + 1]?.text ?? '';
    return openers.length > 0 && (this.isStep(below) || restAfter(openers, below).length > 0);
  }

  /** A keyword of any language, or nearly one, and then a step of the kata. */
  private isWrittenAsStep(prose: readonly ProseLine[], at: number): boolean {
    const { text = '' } = prose[at] ?? {};
    const goesOn =
      this.isWrapped(prose, at + 1) &&
      restAfter(openersOf(this.dialect), prose[at + 1]?.text ?? '').length === 0;
    if (goesOn || (text.endsWith('.') && text.split(/\s+/).length > WORDS_IN_A_STEP)) return false;
    const afterStar = text.startsWith('* ') ? [text.slice(2)] : [];
    return [...afterStar, ...this.afterAnyKeyword(text)].some(this.isStep);
  }

  private afterAnyKeyword(text: string): string[] {
    const [first = ''] = /^\p{L}+/u.exec(text.replace(BULLET, '').toLowerCase()) ?? [];
    const sorted = (word: string): string => [...word].sort().join('');
    const isSlip = this.keywords.some(
      (keyword) =>
        keyword.length > 3 &&
        first !== 'the' &&
        (distance(keyword, first) === 1 || sorted(keyword) === sorted(first)),
    );
    return restAfter([...this.keywords, ...anyOpeners(), ...(isSlip ? [first] : [])], text);
  }

  /** Whether the line goes on with a sentence that the line above it began. */
  private isWrapped(prose: readonly ProseLine[], at: number): boolean {
    const [above, own, below] = [prose[at - 1], prose[at], prose[at + 1]];
    if (!above || !own || above.line !== own.line - 1) return false;
    if (!/^\p{Ll}/u.test(own.text) || /^\p{L}+\s*:/u.test(own.text) || /[.!?:]$/.test(above.text))
      return false;
    // Sentences have commas and full stops, and seldom begin line after line with a keyword.
    const isBare = (line?: ProseLine): boolean =>
      line !== undefined &&
      !/[.,]$/.test(line.text) &&
      restAfter(this.keywords, line.text).length > 0;
    const isStep = restAfter(openersOf(this.dialect), own.text).some(this.isStep);
    return !(isBare(own) && (isStep || isBare(above) || isBare(below)));
  }
}

/** What follows each of the keywords that the text opens with, in any letter case. */
function restAfter(keywords: readonly string[], text: string): string[] {
  const bare = text.replace(BULLET, '');
  const opening = bare.slice(0, 60).toLowerCase();
  return keywords
    .filter(
      (word) =>
        opening.startsWith(word) &&
        !/\p{Script=Latin}{2}/u.test(opening.slice(word.length - 1, word.length + 1)),
    )
    .map((word) => bare.slice(word.length).replace(/^[\s:,]+/, ''));
}
