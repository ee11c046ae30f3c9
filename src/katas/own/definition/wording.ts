import {
  CucumberExpression,
  NodeType,
  ParameterType,
  ParameterTypeRegistry,
  type Node,
} from '@cucumber/cucumber-expressions';
import { asTyped } from '../../../scenarios/as-typed';
import { once } from '../../../support/collections';
import { messageOf } from '../../../support/errors';
import { quote } from '../../../support/text';
import { Unreadable, valuePatternFor } from '../values/read';
import { isName } from './call';

export const VALUE_TYPE = 'value';

const registry = once(() => {
  const types = new ParameterTypeRegistry();
  types.defineParameterType(new ParameterType(VALUE_TYPE, valuePatternFor(), null, String));
  return types;
});

/** A step's text, as an author words it. */
export class WordingPattern {
  /** Its `{name}`s, in order. */
  readonly names: string[] = [];
  /** The Cucumber Expression, in which every parameter is a `{value}`. */
  readonly expression: string;
  readonly takesAttachment: boolean;
  private readonly compiled: CucumberExpression;
  private regexp: RegExp | undefined;

  /** Throws Unreadable, with the cause. */
  constructor(readonly text: string) {
    this.expression = asTyped(text).replace(/\\.|\{([^{}]*)\}/g, (whole, name?: string) => {
      if (name === undefined) return whole;
      if (!isName(name))
        throw new Unreadable(`${quote(whole)} needs a name of one word, such as {amount}.`);
      if (this.names.includes(name))
        throw new Unreadable(`{${name}} stands twice. Give each value a name of its own.`);
      this.names.push(name);
      return `{${VALUE_TYPE}}`;
    });
    this.takesAttachment = this.expression.endsWith(':');
    try {
      this.compiled = new CucumberExpression(this.expression, registry());
    } catch (error) {
      const cause = messageOf(error).split('\n').at(-2)?.trim() ?? '';
      throw new Unreadable(
        `Cucumber cannot read this wording. ${cause} (Word) is optional text and a/b is a choice, so write a plain one as \\( or \\/.`,
      );
    }
  }

  /** For a reader who has never seen the kata.yaml. */
  get withBlanks(): string {
    return this.fill(this.names.map(() => '…'));
  }

  /** The values in a step as they are written, if it is in this wording. */
  valuesIn(step: string): string[] | undefined {
    return (this.regexp ??= new RegExp(this.compiled.regexp, 'i')).exec(step)?.slice(1);
  }

  /** A step in this wording, with these values as they are written. */
  fill(values: readonly string[]): string {
    let filled = 0;
    const write = (node: Node): string => {
      if (node.type === NodeType.parameter) return values[filled++] ?? '';
      if (node.type === NodeType.text) return node.text();
      const isNeedlessPlural = /^e?s$/.test(node.text()) && values[filled - 1] === '1';
      if (node.type === NodeType.optional && isNeedlessPlural) return '';
      const parts = node.nodes ?? [];
      return parts
        .slice(0, node.type === NodeType.alternation ? 1 : undefined)
        .map(write)
        .join('');
    };
    return write(this.compiled.ast);
  }
}
