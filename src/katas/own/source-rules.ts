import { namesOf } from '../../execution/protocol';
import { CONSTRUCTS, type Construct, type SourceRule } from '../../model/source-rule';
import { invalid } from '../../model/verdict';
import { quote, sameName, suggest } from '../../support/text';
import type { StepDefinition } from '../kata';
import { namesOfCode, type Definition } from './definition';
import { isName } from './definition/call';
import { withGetters } from './definition/public-members';
import type { OwnDriver } from './driver';

const WHOLE_CODE = 'the code';

const IN_WORDS: Record<Construct, string> = {
  loops: 'a loop',
  for: 'a for loop',
  while: 'a while loop',
  if: 'an if, a ?: or a switch',
  recursion: 'recursion',
};

/** The steps that ask what the code uses. Each gives way to the kata's own wordings. */
export function sourceRuleSteps(definition: Definition): StepDefinition<OwnDriver>[] {
  const isTaken = (text: string): boolean =>
    definition.steps.some(({ wording }) => wording.valuesIn(text));
  return ['does not use', 'uses'].flatMap((verb) =>
    [true, false].map((isWhole): StepDefinition<OwnDriver> => ({
      keyword: 'Then',
      pattern: `${isWhole ? WHOLE_CODE : '{function}'} ${verb} {what}`,
      // A {value} would not tell a name in quotes from a word without them.
      expression: `${isWhole ? 'the code/program' : '{word}'} ${verb} {word}`,
      valueCount: isWhole ? 1 : 2,
      takesAttachment: false,
      isForInstructor: true,
      isTaken,
      perform(driver, words) {
        const [what = '', subject = WHOLE_CODE] = (words as string[]).toReversed();
        const rule = {
          ...subjectOf(subject, definition),
          usage: usageOf(what),
          isRequired: verb === 'uses',
        };
        return driver.checkSource(rule, describeBreach(subject, rule));
      },
    })),
  );
}

function subjectOf(written: string, definition: Definition): Pick<SourceRule, 'subject' | 'names'> {
  const { signature, programs } = definition;
  const ofCode = [...new Set(namesOfCode(definition).map(({ name }) => name))];
  const spellingsOf = (name: string): string[] => namesOf(name, signature).flatMap(withGetters);
  if (written === WHOLE_CODE) return { subject: 'code', names: ofCode.flatMap(spellingsOf) };
  const typed = written.replace(/^["']|["']$|\(\)$/g, '');
  const isMeant = (name: string): boolean => sameName(name, typed);
  const [program, called] = [programs.names.find(isMeant), ofCode.find(isMeant)];
  if (called !== undefined) return { subject: 'function', names: spellingsOf(called) };
  if (program !== undefined) return { subject: 'program', names: [program] };
  if (programs.names.length > 0 && isName(typed)) return { subject: 'function', names: [typed] };
  throw invalid(
    `The kata has no function or program ${quote(typed)}. ${suggest(typed, [...ofCode, ...programs.names, WHOLE_CODE])}`,
  );
}

function usageOf(written: string): SourceRule['usage'] {
  const construct = CONSTRUCTS.find((one) => one === written.toLowerCase());
  if (construct) return { construct };
  const [, name] = /^["'](?:\.|<)?([\p{L}_$][\p{L}\d_$.:/-]*)(?:\(\)|>)?["']$/u.exec(written) ?? [];
  if (name === undefined)
    throw invalid(
      `${written} is not something that code can use. Write ${CONSTRUCTS.join(', ')}, or the name of a function, a method or a module in quotes, such as "sorted".`,
    );
  // It could never be found as a name, so every program would keep the rule.
  if (CONSTRUCTS.some((one) => one === name))
    throw invalid(
      `${written} in quotes would be the name of a function. Write ${name} without the quotes.`,
    );
  return { name };
}

function describeBreach(subject: string, { usage, isRequired }: SourceRule): string {
  const what = 'name' in usage ? quote(usage.name) : IN_WORDS[usage.construct];
  return `${subject === WHOLE_CODE ? 'The code' : subject} ${isRequired ? 'does not use' : 'uses'} ${what}`;
}
