import { defineParameterType } from '@cucumber/cucumber';
import { invalid } from '../src/model/verdict';
import { LIMITS } from '../src/support/limits';
import { formatNumber, quote } from '../src/support/text';

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten'.split(' ');

function unquote(text: string): string {
  return text.replace(/^["'](.*)["']$/, '$1');
}

function withinLimit(repeats: number): number {
  if (repeats <= LIMITS.moves) return repeats;
  throw invalid(`The step is over the limit of ${formatNumber(LIMITS.moves)} moves or repeats.`);
}

function wholeNumber(text: string): number {
  // Adding 0 turns -0 into 0.
  if (Math.abs(Number(text)) <= LIMITS.wholeNumber) return Number(text) + 0;
  throw invalid(`${quote(text)} is too large.`);
}

defineParameterType({
  name: 'name',
  regexp: /(?!(?:neither|nobody) (?:player )?has won).{1,60}?/,
  transformer: unquote,
});

defineParameterType({ name: 'score', regexp: /(?!not |be ).{1,100}/, transformer: unquote });

defineParameterType({
  name: 'count',
  regexp: /\d+|no|one|two|three|four|five|six|seven|eight|nine|ten/,
  transformer: (text) =>
    withinLimit(/\d/.test(text) ? Number(text) : NUMBER_WORDS.indexOf(text.toLowerCase())),
});

defineParameterType({
  name: 'points',
  regexp: /(\d+) ?[-–:] ?(\d+)/,
  transformer: (...points) => points.map(Number).map(withinLimit),
});

defineParameterType({ name: 'number', regexp: /-?\d{1,30}/, transformer: wholeNumber });

defineParameterType({
  name: 'numbers',
  regexp: /\[?-?\d+(?:(?:, ?| and | )-?\d+)*\]?/,
  transformer(text) {
    const numbers = text.match(/-?\d+/g) ?? [];
    withinLimit(numbers.length);
    return numbers.map(wholeNumber);
  },
});

defineParameterType({ name: 'player', regexp: /player ([12])/, transformer: Number });

defineParameterType({
  name: 'texts',
  regexp: /"[^"]*"(?:(?:, ?|,? and |,? then )"[^"]*")*/,
  transformer(text) {
    const texts = text.match(/"[^"]*"/g) ?? [];
    withinLimit(texts.length);
    return texts.map(unquote);
  },
});

defineParameterType({
  name: 'is',
  regexp: /is not|is|should not be|should be/,
  transformer: (text) => !/not/i.test(text),
});
