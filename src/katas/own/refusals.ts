import { namesOf, type Thrown } from '../../hosts/protocol';
import { invalid } from '../../support/errors';
import { looseName, quote, suggest } from '../../support/text';

const stemOf = (name: string): string => looseName(name).replace(/(?<=.)(error|exception)$/, '');

/** The exceptions that an assignment asks for, known by name in any spelling and with any suffix. */
export class Refusals {
  private readonly byStem: Map<string, string>;

  constructor(
    readonly names: readonly string[],
    aliases: Readonly<Record<string, readonly string[]>>,
  ) {
    this.byStem = new Map(
      names.flatMap((name) =>
        namesOf(name, { aliases }).map((one) => [stemOf(one), name] as const),
      ),
    );
  }

  /** Those that the exception is, the nearest first. A failed assert is none by descent alone. */
  among({ types }: Thrown): string[] {
    const own = types[0] === 'AssertionError' ? types.slice(0, 1) : types;
    return own.flatMap((type) => this.byStem.get(stemOf(type)) ?? []);
  }

  require(typed: string): string {
    const name = this.byStem.get(stemOf(typed));
    if (name !== undefined) return name;
    const next = this.names.length > 0 ? suggest(typed, this.names) : 'This kata has none.';
    throw invalid(`There is no error ${quote(typed)}. ${next}`);
  }
}
