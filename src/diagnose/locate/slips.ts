// The slips of beginners that can be named outright, from what ran in the wrong samples.
import { CONSTRUCTORS } from '../../languages/source/callables';
import { itemAt } from '../../support/collections';
import type { Evidence } from './evidence';
import { indentationAt } from './insertions';
import type { OwnSite } from './instrument';
import type { Covered } from './instrumented';
import { LONGEST_BLOCK } from './spans';
import { siteOf } from './spectrum';

const PRINTS = /^(print|console\.log)\s*\(/;

/** The loops that go through one named list, and that name. */
const OVER_A_LIST = [
  /^for\s[^:]*?\sin\s+(?:enumerate\(\s*|range\(\s*(?:\d+\s*,\s*)?len\(\s*)?([\w.]+)\s*\)?\s*\)?\s*:/,
  /^for\s*\([^;()]*(?:\sof\s|:)\s*([\w.]+)\s*\)/,
];

const textOf = ({ source, start, end }: OwnSite): string => source.text().slice(start, end);

/** In the order of their first run, in the last turn that ran anything. */
function sitesRunIn({ counts }: Covered, sites: readonly OwnSite[], isWhole = false): OwnSite[] {
  const turns = isWhole
    ? counts
    : [counts.findLast(({ total }) => total > 0) ?? itemAt(counts, -1)];
  return turns.flatMap(({ outcomes }) =>
    outcomes.flatMap((outcome) => sites[siteOf(outcome)] ?? []),
  );
}

/** For code that has given nothing where a value was due. `isKept` says that an earlier call may be the one. */
export function ofMissingReturn(
  sample: Covered,
  right: readonly Covered[],
  sites: readonly OwnSite[],
  isKept: boolean,
): Evidence | undefined {
  const ran = sitesRunIn(sample, sites, isKept);
  const returned = ran
    .filter(({ kind }) => kind === 'return')
    .map(textOf)
    .join('\n');
  const hasReturn = ({ owner, source }: OwnSite): boolean =>
    sites.some(
      (site) =>
        site.owner === owner && site.source === source && /^return\s+[^;\s]/.test(textOf(site)),
    );
  const isCalledByKata = (end: OwnSite): boolean =>
    sample.counts
      .slice(isKept ? 0 : -1)
      .some(
        ({ outcomes: [first = NaN] }) =>
          sites[siteOf(first)]?.owner === end.owner && sites[siteOf(first)]?.source === end.source,
      );
  const isUsed = ({ ownerName }: OwnSite): boolean => returned.includes(`${ownerName}(`);
  const ends = ran.filter(
    ({ kind, ownerName }) => kind === 'end' && !CONSTRUCTORS.includes(ownerName),
  );
  const end =
    ends.findLast((one) => isCalledByKata(one) && !isKept) ??
    ends.find((one) => isUsed(one) || hasReturn(one)) ??
    (isKept ? ends.findLast(isCalledByKata) : undefined);
  // A function may rightly come to its end where it has nothing to give.
  if (!end || (!isKept && right.some((one) => sitesRunIn(one, sites, true).includes(end))))
    return undefined;
  const own = ran.filter(
    ({ owner, source, kind }) =>
      owner === end.owner && source === end.source && kind === 'statement',
  );
  const printing = own.findLast((site) => PRINTS.test(textOf(site)));
  const prints = printing !== undefined && (printing === own.at(-1) || !hasReturn(end));
  const name = end.ownerName || 'A function';
  const isIt = (wrong: readonly Covered[]): boolean =>
    wrong.every((one) => sitesRunIn(one, sites, isKept).includes(end));
  if (prints)
    return {
      spans: [{ ...printing, what: 'the statement' }],
      slip: `${name} prints its answer, and does not return it`,
      why: 'Printing shows a value on the screen. Only a return gives it to the caller.',
      accountsFor: isIt,
    };
  return {
    spans: [end.to - end.from < LONGEST_BLOCK ? end : { ...end, from: end.to }],
    slip: `${name} ends without a return`,
    why: `${name} reaches its end without running a return statement, so its caller gets nothing.`,
    accountsFor: isIt,
  };
}

/** In every wrong sample, a statement shortens or lengthens a list inside a loop over that same list. */
export function ofChangedList(
  wrong: readonly Covered[],
  sites: readonly OwnSite[],
): (Evidence & { isAdding: boolean }) | undefined {
  const [first] = wrong;
  const ran = first ? sitesRunIn(first, sites, true) : [];
  for (const loop of ran.filter(({ kind }) => kind === 'loop')) {
    const [name] = OVER_A_LIST.flatMap((pattern) => pattern.exec(textOf(loop))?.[1] ?? []);
    const change = name === undefined ? undefined : changeIn(loop, name, ran);
    const isIt = (some: readonly Covered[]): boolean =>
      some.every((one) => change && sitesRunIn(one, sites, true).includes(change));
    if (change && isIt(wrong))
      return {
        spans: [{ ...change, what: 'the statement' }],
        isAdding: /\.(append|add|push)\(/.test(textOf(change)),
        slip: `${loop.ownerName || 'The code'} changes ${name} while it loops over it`,
        why: `The loop in line ${loop.from} is still going through ${name}, so it can skip items, repeat them or fail.`,
        accountsFor: isIt,
      };
  }
  return undefined;
}

function changeIn(loop: OwnSite, name: string, ran: readonly OwnSite[]): OwnSite | undefined {
  const own = ran.filter(
    ({ kind, shape, source, owner }) =>
      kind === 'statement' &&
      shape !== 'compound' &&
      source === loop.source &&
      owner === loop.owner,
  );
  // After `result = items`, both names are of one list.
  const pairs = own.flatMap((site) =>
    site.end <= loop.start
      ? (/^(\w+)\s*=\s*(\w+)$/.exec(textOf(site))?.slice(1) ?? []).join(' ')
      : [],
  );
  const names = [
    name,
    ...pairs.flatMap((pair) => (pair.split(' ').includes(name) ? pair.split(' ') : [])),
  ]
    .join('|')
    .replaceAll('.', '\\.');
  const changes = new RegExp(
    `(?<![\\w.])(${names})\\.(remove|pop|insert|append|add|push|splice|shift)\\(|^del\\s+(${names})\\[`,
  );
  return own.find(
    (site) =>
      loop.start < site.start &&
      site.end <= loop.end &&
      changes.test(textOf(site)) &&
      !leavesAtOnce(site),
  );
}

/** The loop ends right after the change, so nothing is skipped. */
function leavesAtOnce({ source, start, end }: OwnSite): boolean {
  const next = /^;?[^\S\n]*(?:\n([^\S\n]*))?(?:break|return)\b/.exec(source.text().slice(end));
  return next !== null && [undefined, indentationAt(source.text(), start)].includes(next[1]);
}
