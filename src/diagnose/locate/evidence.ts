import path from 'node:path';
import type { Thrown } from '../../model/thrown';
import { itemAt } from '../../support/collections';
import type { Counts } from './counts';
import type { Instrumenter, OwnSite } from './instrument';
import { FUEL, type Covered } from './instrumented';
import type { Span } from './spans';
import { siteOf } from './spectrum';

export interface Evidence {
  /** Likeliest first. */
  readonly spans: readonly Span[];
  readonly why: string;
  readonly slip?: string;
  /** Whether these samples of what seemed another fault have the same cause. */
  accountsFor?(wrong: readonly Covered[]): Promise<boolean> | boolean;
}

/** A loop that hangs goes round at least this often for each time that it is begun. */
const ROUNDS_OF_HANG = 200;

const RETURNS_A_CONSTANT = /^return\s+(-?[\d.]+|[Tt]rue|[Ff]alse|""|''|\[\])\s*;?$/;

/** Nothing where it is thrown in an adapter or a library, or in one of two files with that name. */
export function ofException(
  { where: thrownAt = '', inWords }: Thrown,
  { sources, others }: Instrumenter,
): Evidence | undefined {
  const [source, namesake] = [...sources, ...others].filter(({ file }) =>
    thrownAt.startsWith(`${path.basename(file)}:`),
  );
  const line = Number(thrownAt.replace(/.*:/, ''));
  return source &&
    !namesake &&
    sources.includes(source) &&
    line > 0 &&
    line <= source.text().split('\n').length
    ? {
        spans: [{ source, from: line, to: line }],
        why: inWords === undefined ? 'The exception is thrown here.' : `Here it ${inWords}.`,
      }
    : undefined;
}

export function ofHang({ counts }: Covered, sites: readonly OwnSite[]): Evidence | undefined {
  // A program has run by its first check, and later ones run nothing.
  const last = counts.findLast(({ total }) => total > 0) ?? itemAt(counts, -1);
  const ran = last.outcomes.flatMap((outcome) => {
    const site = sites[siteOf(outcome)];
    return site ? { site, times: last.of(outcome) } : [];
  });
  // The innermost was begun last.
  const endless = ran.findLast(
    ({ site: loop, times: begun }) =>
      loop.kind === 'loop' &&
      ran.some(({ site, times }) => times >= ROUNDS_OF_HANG * begun && isInside(site, loop)),
  );
  return endless && last.total >= FUEL
    ? { spans: [endless.site], why: 'This loop does not end, or goes round too often.' }
    : undefined;
}

/** For an answer that is of the wrong kind altogether. `counts` are those of the call that gave it. */
export function ofReturn(counts: Counts, sites: readonly OwnSite[]): Evidence | undefined {
  const ran = counts.outcomes.flatMap((outcome) => sites[siteOf(outcome)] ?? []);
  const [first] = ran;
  const returned = ran.findLast((site) => site.kind === 'return' && haveOneOwner(site, first));
  return returned && { spans: [returned], why: 'It returns the wrong kind of value.' };
}

/** The wrong reading calls a function whose only `return` is of a constant, as in a function that is not written yet. */
export function ofFixedAnswer(
  { turns, counts }: Covered,
  sites: readonly OwnSite[],
): Evidence | undefined {
  const first = sites[siteOf(itemAt(counts, -1).outcomes[0] ?? NaN)];
  if (!turns.at(-1)?.isReading) return undefined;
  const own = sites.filter((site) => haveOneOwner(site, first));
  const [returned, another] = own.filter(({ kind }) => kind === 'return');
  if (!returned || another) return undefined;
  const isConditional = own.some(
    (site) => (site.shape === 'compound' || site.kind === 'loop') && isInside(returned, site),
  );
  return !isConditional &&
    RETURNS_A_CONSTANT.test(returned.source.text().slice(returned.start, returned.end))
    ? { spans: [returned], why: `${returned.ownerName} gives this same answer every time.` }
    : undefined;
}

function haveOneOwner(one: OwnSite, other: OwnSite | undefined): boolean {
  return one.source === other?.source && one.owner === other.owner;
}

function isInside(inner: OwnSite, outer: OwnSite): boolean {
  return inner.source === outer.source && outer.start <= inner.start && inner.end <= outer.end;
}

export function isOverflow({ types: [type = ''], message }: Thrown): boolean {
  return /^(Recursion|StackOverflow)Error$/.test(type) || message.includes('Maximum call stack');
}

/** A refusal, or the return of a name, only hands on what other code has decided. */
export function handsOn({ source, start, end }: Span): boolean {
  return /^(raise|throw)\b|^return\s+(?!None|null)[\p{L}_][\p{L}\d_.]*;?$/u.test(
    source.text().slice(start, end),
  );
}
