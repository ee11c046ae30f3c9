import {
  OUTCOME,
  outcomeOfGap,
  OUTCOMES_PER_SITE,
  type ValueChange,
} from '../../../execution/cover';

/** What an instrumented copy of the code reports to. execution/cover.ts describes it. */
export class Coverage {
  private counts = new Map<number, number>();
  private fuel = Infinity;
  private change: ValueChange | null = null;
  private evaluations = 0;
  private readonly leftSides = new Map<number, unknown>();

  constructor() {
    Object.defineProperty(globalThis, 'kataref_report', { value: this.report.bind(this) });
  }

  cover(fuel: number, change: ValueChange | null): number[] {
    const { counts } = this;
    Object.assign(this, { counts: new Map(), fuel, change, evaluations: 0 });
    return [...counts.keys(), ...counts.values()];
  }

  private report(site: number, value: unknown): unknown {
    if (--this.fuel < 0) throw new Error('out of fuel');
    if (site < 0) return this.compared(site, value);
    if (this.change) return site === this.change[0] ? this.changed(value, this.change) : value;
    const outcome = typeof value === 'boolean' ? (`${value}` as const) : undefined;
    const key =
      OUTCOMES_PER_SITE * site + OUTCOME[outcome ?? (Number.isInteger(value) ? 'number' : 'other')];
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    return value;
  }

  private compared(site: number, value: unknown): unknown {
    const left = this.leftSides.get(site + 1);
    if (site % 2 !== 0) this.leftSides.set(site, value);
    else if (typeof left === 'number' && typeof value === 'number' && Number.isFinite(left - value))
      this.counts.set(outcomeOfGap(site, left, value), 1);
    return value;
  }

  private changed(value: unknown, [, step, first, last]: ValueChange): unknown {
    if (++this.evaluations < first || this.evaluations > last) return value;
    if (typeof value === 'boolean') return !value;
    if (typeof value !== 'number') return value;
    return step === 0 ? 0 - value : value + step;
  }
}
