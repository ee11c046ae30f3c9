import { once } from '../../support/collections';
import { count, formatNumber } from '../../support/text';
import type { Clues } from './clues';
import { describeValue } from './edits/values';
import { handsOn, type Evidence } from './evidence';
import { Fixes, isTruth, outcomesOf } from './fixes';
import { isValue, type OwnSite } from './instrument';
import type { Covered, Instrumented } from './instrumented';
import { joinSpans, type Span } from './spans';
import { siteOf, Spectrum } from './spectrum';

/** A turn that answers for all that ran before it has more lines to blame by chance. */
const LEAST_SUSPICION = { apart: 0.7, cumulative: 0.75 };
const LEAST_RIGHT_TURNS = { apart: 5, cumulative: 15 };
/** More lines than that, which always run together, are just the path of every move. */
const MOST_LINES_ALIKE = 10;
const MOST_OWN_LINES = 3;
/** A call leaves the work to other code. */
const ONLY_CALLS = /^((self|this)\.)?[\p{L}\d_]+\([^()]*\);?$/u;
export const ONE_CHANGE =
  'kataref tried a small change here, and it fixed every failure that it tested.';

interface LastingFix extends Evidence {
  /** It only turns something round, which may just lead past the fault. */
  readonly isTurn: boolean;
}

interface PassingFix extends Evidence {
  readonly isConstant: boolean;
  /** A condition that never comes out the other way may only be starved of the right values. */
  readonly goesBothWays: boolean;
}

/** The evidence for one fault that shows in wrong answers. */
export class WrongAnswers {
  private readonly fixes: Fixes;
  private readonly apart = once(() => new Spectrum(this.wrong, this.right, false));
  private readonly cumulative = once(() => new Spectrum(this.wrong, this.right, true));

  constructor(
    private readonly code: Instrumented,
    private readonly sites: readonly OwnSite[],
    private readonly wrong: readonly Covered[],
    private readonly right: readonly Covered[],
    private readonly clues: Pick<Clues, 'unit' | 'hidesState' | 'unspoilt' | 'mayEdit'>,
  ) {
    // Real faults are often two, and a few samples may show only one of them.
    this.fixes = new Fixes(code, wrong, clues.mayEdit ? wrong.length : undefined);
  }

  /** Of several, what runs in fewer right turns is the likelier. */
  async byLastingFix(): Promise<LastingFix | undefined> {
    const unspoilt = await this.code.cover(this.clues.unspoilt ?? []);
    const changes = await this.fixes.lasting(this.sites, [...this.right, ...unspoilt]);
    const { right } = this.apart();
    const isRare = (site: number) =>
      Number(2 * this.apart().turnsWith(outcomesOf(site)).right < right.length);
    const sites = this.constantsFirst(
      changes.map(([site]) => site).sort((a, b) => isRare(b) - isRare(a)),
    );
    const evidence = this.fixedAt(
      sites,
      ONE_CHANGE,
      async (wrong) => (await new Fixes(this.code, wrong).among(changes)).length > 0,
    );
    return evidence && { ...evidence, isTurn: changes.every(([, step]) => step === 0) };
  }

  async byPassingFix(): Promise<PassingFix | undefined> {
    // In one long scenario, many a condition could make up for the fault.
    if (this.clues.hidesState && this.wrong.length < 2) return undefined;
    const sites = this.constantsFirst(await this.fixes.passing());
    const evidence = this.fixedAt(
      sites,
      `The wrong ${this.clues.unit}s go right if a condition here comes out the other way.`,
      async (wrong) => (await new Fixes(this.code, wrong).passing(sites)).length > 0,
    );
    const [first = 0] = sites;
    const seen = outcomesOf(first).filter((outcome) =>
      Object.values(this.apart().turnsWith([outcome])).some(Boolean),
    );
    return (
      evidence && {
        ...evidence,
        isConstant: this.sites[first]?.kind === 'literal',
        goesBothWays: seen.length > 1,
      }
    );
  }

  /** Where state is hidden, the wrong turn's own lines are suspect only if no other kind of turn goes wrong. */
  byCoverage(isOnlyFault: boolean): Evidence | undefined {
    const spectra = this.clues.hidesState ? [this.cumulative()] : [];
    if (isOnlyFault || !this.clues.hidesState) spectra.push(this.apart());
    const [best] = spectra
      .flatMap((spectrum) => this.setApartIn(spectrum) ?? [])
      .sort((a, b) => b.suspicion - a.suspicion);
    return best;
  }

  /** All that one step of the wrong samples runs is a few lines, and no right sample runs them before the same check. */
  byOwnLines(): Evidence | undefined {
    const spectrum = this.cumulative();
    const { outcomes, suspicion } = spectrum.mostSuspect();
    const sites = this.sitesOf(outcomes);
    const isWholeStep = this.wrong[0]?.counts.some(
      (turn) =>
        turn.outcomes.length === outcomes.length && outcomes.every((one) => turn.of(one) > 0),
    );
    const [span, another] = joinSpans(suspectsAmong(sites, spectrum));
    const isTelling = suspicion === 1 && spectrum.right.length > 0 && isWholeStep;
    if (!isTelling || !span || another || span.to - span.from >= MOST_OWN_LINES) return undefined;
    return {
      spans: [span],
      why: 'Some of this code runs only in the scenarios that fail.',
      accountsFor: (wrong) => isInEach(outcomes, new Spectrum(wrong, [], true)),
    };
  }

  /** What is read is only a field, and the step that has left it wrong runs only a few lines. */
  byLastAction(): Evidence | undefined {
    const [{ turns, counts }] = this.wrong as [Covered];
    const action = turns.findLastIndex(({ isReading }) => !isReading);
    const [ofAction = [], ofReading = []] = [action, -1].map((at) =>
      joinSpans(this.sitesOf(counts.at(at)?.outcomes ?? [])),
    );
    const [span, another] = ofAction;
    const isPlainReading =
      action < turns.length - 1 &&
      ofReading.every(({ from, to }) => from === to) &&
      ofReading.length < 2;
    const isReadBefore = turns.slice(0, action).at(-1)?.isReading === true || this.wrong.length > 1;
    return isPlainReading &&
      isReadBefore &&
      span &&
      !another &&
      span.to - span.from < MOST_OWN_LINES
      ? {
          spans: [span],
          why: 'The answer is wrong right after one step, and that step runs only these lines.',
        }
      : undefined;
  }

  /** The shortest wrong sample runs only one line, so there is nowhere else to look. */
  byOnlyLine(): Evidence | undefined {
    const [outcomes = []] = this.cumulative().wrong;
    const [span, another] = joinSpans(this.sitesOf(outcomes));
    const isOneLine = span && !another && span.to === span.from;
    return isOneLine
      ? {
          spans: [span],
          why: 'This is the only line of your code that runs in the shortest failure.',
        }
      : undefined;
  }

  private setApartIn(spectrum: Spectrum): (Evidence & { suspicion: number }) | undefined {
    const { outcomes, suspicion } = spectrum.mostSuspect();
    const suspects = suspectsAmong(this.sitesOf(outcomes), spectrum);
    const spans = joinSpans(suspects);
    const kind = spectrum.isCumulative ? 'cumulative' : 'apart';
    // What did not run in the failure that is shown cannot be its cause.
    const isWeak =
      !outcomes.some((outcome) => spectrum.wrong[0]?.includes(outcome)) ||
      suspicion < LEAST_SUSPICION[kind] ||
      spectrum.right.length < LEAST_RIGHT_TURNS[kind];
    const lines = spans.reduce((sum, { from, to }) => sum + to - from + 1, 0);
    if (isWeak || lines === 0 || lines > MOST_LINES_ALIKE) return undefined;
    const telling = outcomes.slice(0, 1);
    const ofShown = outcomes.filter((one) => isSameSite(this.sites[siteOf(one)], suspects[0]));
    return {
      spans,
      suspicion,
      why: this.describeRuns(ofShown.slice(0, 1), spectrum),
      accountsFor: (wrong) => isInEach(telling, new Spectrum(wrong, [], spectrum.isCumulative)),
    };
  }

  private sitesOf(outcomes: readonly number[]): OwnSite[] {
    return outcomes
      .flatMap((outcome) => this.sites[siteOf(outcome)] ?? [])
      .filter(({ kind }) => kind !== 'end');
  }

  /** What is written out is likelier to be wrong than what is worked out from it. */
  private constantsFirst(sites: readonly number[]): number[] {
    const isLiteral = (site: number): number => Number(this.sites[site]?.kind === 'literal');
    return sites.toSorted((a, b) => isLiteral(b) - isLiteral(a));
  }

  private fixedAt(sites: readonly number[], why: string, accountsFor: Evidence['accountsFor']) {
    const spans = sites.flatMap((site) => this.sites[site] ?? []).map(marked);
    return spans.length > 0 ? { spans, why, accountsFor } : undefined;
  }

  private describeRuns(outcomes: readonly number[], spectrum: Spectrum): string {
    const { wrong, right } = spectrum.turnsWith(outcomes);
    const { unit } = this.clues;
    const when = spectrum.isCumulative ? 'on the way to' : 'in';
    const ofWrong =
      wrong === spectrum.wrong.length
        ? `every wrong ${unit}`
        : `${wrong} of the ${count(spectrum.wrong.length, `wrong ${unit}`)}`;
    const ofRight = right === 0 ? 'none' : formatNumber(right);
    const happened = outcomes.some(isTruth)
      ? 'A condition here came out the same way'
      : 'This code ran';
    return `${happened} ${when} ${ofWrong} that kataref traced, and ${when} ${ofRight} of the ${count(spectrum.right.length, `right ${unit}`)}.`;
  }
}

/** One more or one less on one side mends a comparison or a sum as a whole, so all of that is marked. */
function marked(site: OwnSite): Span {
  const { start, end, type = '' } = { ...site, ...site.around };
  const text = site.source.text().slice(start, end);
  const isWhole =
    !text.includes('\n') && site.around?.type !== 'boolean_operator' && !/&&|\|\|/.test(text);
  const own = site.source.text().slice(site.start, site.end);
  return isWhole && site.around
    ? { ...site, start, end, what: describeValue({ type, text }) }
    : {
        ...site,
        what:
          site.kind === 'literal'
            ? 'the value'
            : describeValue({ type: /[-+*/%<>=]/.test(own) ? 'binary_expression' : '', text: own }),
      };
}

function isSameSite(one: OwnSite | undefined, other: OwnSite | undefined): boolean {
  return one?.source === other?.source && one?.start === other?.start && one?.kind === other?.kind;
}

function isInEach(outcomes: readonly number[], spectrum: Spectrum): boolean {
  return spectrum.turnsWith(outcomes).wrong === spectrum.wrong.length;
}

/** No condition is to blame by now, so statements count for more than the outcomes that led to them. */
function suspectsAmong(sites: readonly OwnSite[], { isCumulative }: Spectrum): OwnSite[] {
  const says = (pattern: RegExp, { source, start, end }: OwnSite) =>
    pattern.test(source.text().slice(start, end));
  const statements = sites.filter((site) => !isValue(site));
  // A value in some earlier turn tells what kind of game it was. Only one that chose a branch can have spoilt it.
  if (statements.length === 0)
    return sites.filter((site) => site.isCondition || !isCumulative).reverse();
  return statements
    .filter((site) => !handsOn(site))
    .sort((a, b) => Number(says(ONLY_CALLS, a)) - Number(says(ONLY_CALLS, b)))
    .map((site) => (site.kind === 'loop' ? { ...site, to: site.from } : site));
}
