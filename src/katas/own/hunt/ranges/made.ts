import fc from 'fast-check';
import type { Value } from '../../../../model/value';
import { distinctBy, itemAt, range, spread } from '../../../../support/collections';
import { sameJson } from '../../../../support/json';
import { shorten } from '../../../../support/text';
import type { Called, Checks } from '../../checks/checks';
import { isWritable, writeValue } from '../../values/write';
import type { Range } from './range';
import type { Ranges } from './reader';

const SEEDS = 40;
const LARGEST_SIZE = 10;
const SMALLER_ONES_TRIED = 60;

/** What a function of the author's checks returns for `(seed, size)`. It is empty until it has been filled. */
export class MadeRange implements Range {
  /** The smallest come first. */
  private made: { readonly size: number; readonly value: Value }[] = [];

  readonly values = fc.nat(SEEDS * LARGEST_SIZE - 1).map((at) => this.made[at]?.value ?? null);

  constructor(
    private readonly name: string,
    private readonly refuse: (cause: string) => never,
  ) {}

  /** Two processes make each value, so that a function which leaves something to chance is found out. */
  async fill(checks: Checks): Promise<void> {
    if (this.made.length > 0) return;
    const allArgs = range(1, LARGEST_SIZE).flatMap((size) =>
      range(1, SEEDS).map((seed) => [seed, size]),
    );
    const first = await checks.callEach(this.name, allArgs, 0);
    const values = first.map((called, at) => this.valueOf(called, itemAt(allArgs, at)));
    const second = (await checks.callEach(this.name, allArgs.toReversed(), 1)).reverse();
    for (const [at, args] of allArgs.entries()) {
      const [one, other] = [values[at] ?? null, this.valueOf(itemAt(second, at), args)].map(
        writeValue,
      );
      if (one !== other)
        this.refuse(
          `${this.name}(${args.join(', ')}) returns ${shorten(one ?? '')} once, and then ${shorten(other ?? '')}. Draw all its random numbers from its seed, as Python's random.Random(seed) does, and do not let the order of a set show.`,
        );
    }
    this.made = values.map((value, at) => ({ size: itemAt(itemAt(allArgs, at), 1), value }));
  }

  holds(value: Value): boolean {
    return this.sizeOf(value) !== undefined;
  }

  simpler(value: Value): Value[] {
    const own = this.sizeOf(value) ?? 0;
    const smaller = this.made.filter(({ size }) => size < own).map((one) => one.value);
    return spread(distinctBy(smaller, writeValue), SMALLER_ONES_TRIED);
  }

  private sizeOf(value: Value): number | undefined {
    return this.made.find((one) => sameJson(one.value, value))?.size;
  }

  private valueOf(called: Called, args: readonly number[]): Value {
    const call = `${this.name}(${args.join(', ')})`;
    const terms = `It is called with a seed, and a size from 1 to ${LARGEST_SIZE}.`;
    if ('broke' in called)
      this.refuse(`${call} ${called.broke}.\n${called.why}\nMend it. ${terms}`);
    if ('assertion' in called)
      this.refuse(`${call} fails an assertion. ${called.assertion}\nMend it. ${terms}`);
    if (called.value === null || !isWritable(called.value))
      this.refuse(
        `${call} returns ${shorten(writeValue(called.value))}. Have it return a value that a scenario could hold. List the class of an object under "objects".`,
      );
    return called.value;
  }
}

export async function fillRanges({ made }: Ranges, checks: Checks | undefined): Promise<void> {
  for (const { range } of made) if (checks) await range.fill(checks);
}
