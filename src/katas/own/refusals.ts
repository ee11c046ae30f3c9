import { namesOf } from '../../execution/protocol';
import { RUNTIMES } from '../../languages';
import type { Thrown } from '../../model/thrown';
import { invalid } from '../../model/verdict';
import { groupBy } from '../../support/collections';
import { looseName, quote, suggest } from '../../support/text';

const stemOf = (name: string): string => looseName(name).replace(/(?<=.)(error|exception)$/, '');

/** These take in crashes of many kinds. JavaScript's stack overflow is a RangeError. */
const BROAD = /^(Runtime|Range)?(Error|Exception)$|^Throwable$/;

/** The exceptions that an assignment asks for, known by name in any spelling and with any suffix. */
export class Refusals {
  /** One class may be another name for several of them. */
  private readonly byStem: Map<string, string[]>;

  constructor(
    readonly names: readonly string[],
    aliases: Readonly<Record<string, readonly string[]>>,
  ) {
    const all = names.flatMap((name) =>
      namesOf(name, { aliases }).map((one) => ({ name, stem: stemOf(one) })),
    );
    this.byStem = new Map(
      [...groupBy(all, ({ stem }) => stem)].map(([stem, alike]) => [
        stem,
        alike.map(({ name }) => name),
      ]),
    );
  }

  /** Those that the exception is, the nearest first. A crash counts only where the kata lists its kind. */
  among({ types, isCrash = false }: Thrown): string[] {
    const isNeverMeant = RUNTIMES.some(({ crashes }) => crashes.test(types[0] ?? ''));
    const own = isCrash || isNeverMeant ? types.filter((type) => !BROAD.test(type)) : types;
    return own.flatMap((type) => this.byStem.get(stemOf(type)) ?? []);
  }

  /** Those that a scenario means by a name. */
  require(typed: string): string[] {
    const own = this.names.filter((name) => stemOf(name) === stemOf(typed));
    const meant = own.length > 0 ? own : this.byStem.get(stemOf(typed));
    if (meant) return meant;
    const next = this.names.length > 0 ? suggest(typed, this.names) : 'This kata has none.';
    throw invalid(`There is no error ${quote(typed)}. ${next}`);
  }

  /** Each set of them that one class may serve for. */
  get sharingAName(): string[][] {
    return [...this.byStem.values()];
  }
}
