import { sourceAt } from '../../languages';
import type { Reporting } from '../../languages/language';
import { readSyntax } from '../../languages/source/parse';
import type { SourceFile } from '../../languages/source/source-file';
import { remember } from '../../support/collections';
import { sitesAt, type Site } from './sites';

const LARGEST_INSTRUMENTED = 200_000;
/** Other people's code, copied into the project. */
const LIBRARY =
  /(^|[\\/])(vendor|_?vendored|third[_-]?party|site-packages|node_modules)[\\/]|\.min\.js$/i;

export interface OwnSite extends Site {
  readonly source: SourceFile;
}

/** Rewrites a copy of somebody's code, so that its host can tell what runs. A site goes by its index. */
export class Instrumenter {
  readonly sites: OwnSite[] = [];
  readonly sources: SourceFile[] = [];
  /** Code that runs beside them, and is not the student's to answer for or cannot be read. */
  readonly others: SourceFile[];
  private readonly rewritten = new Map<string, Promise<string | undefined>>();

  /** Without values, it is less likely that the copy fails to compile. */
  constructor(
    private readonly withValues: boolean,
    adapters: readonly string[],
    private readonly isProgram: boolean,
  ) {
    this.others = adapters.map((file) => sourceAt({ file, location: file }));
  }

  /** A file may be asked for twice, as a program and for its functions. */
  readonly rewrite = (source: SourceFile): Promise<string | undefined> =>
    remember(this.rewritten, source.file, () => this.rewriteAnew(source));

  private async rewriteAnew(source: SourceFile): Promise<string | undefined> {
    const { language, file } = source;
    const grammar = language?.grammar;
    const text = source.text();
    if (!grammar || LIBRARY.test(file) || text.length > LARGEST_INSTRUMENTED) {
      if (language) this.others.push(source);
      return undefined;
    }
    const found = await readSyntax(grammar, text, (root) => {
      const cursor = root.walk();
      try {
        return root.hasError ? [] : sitesAt(cursor, this.isProgram);
      } finally {
        cursor.delete();
      }
    });
    const sites = (found ?? []).filter(
      (site) => !isValue(site) || (this.withValues && canWrap(site, text, grammar.reporting)),
    );
    const first = this.sites.length;
    for (const site of sites) this.sites.push({ ...site, source });
    this.sources.push(source);
    return withReports(text, sites, first, grammar.reporting);
  }
}

export const isValue = ({ kind }: Site): boolean => kind === 'value' || kind === 'literal';

function canWrap({ start, end }: Site, text: string, reporting: Reporting): boolean {
  return (
    reporting.canWrap?.(text.slice(start, end), text.slice(Math.max(0, start - 20), start)) ?? true
  );
}

function withReports(text: string, sites: Site[], first: number, reporting: Reporting): string {
  const open: { end: number; closing: string }[] = [];
  let [written, done] = ['', 0];
  function copyUpTo(offset: number): void {
    for (let top = open.at(-1); top && top.end <= offset; open.pop(), top = open.at(-1)) {
      written += text.slice(done, top.end) + top.closing;
      done = top.end;
    }
    written += text.slice(done, offset);
    done = offset;
  }
  for (const [at, site] of sites.entries()) {
    copyUpTo(site.start);
    const [opening, closing] = around(site, first + at, text, reporting);
    written += opening;
    open.push({ end: site.end, closing });
  }
  copyUpTo(text.length);
  return written;
}

function around(site: Site, index: number, text: string, reporting: Reporting): [string, string] {
  const { call: report, truth, needsOwnLine } = reporting;
  if (isValue(site)) return [`${report}(${index}, ${site.isCondition ? truth : ''}(`, '))'];
  const call = `${report}(${index}, "")`;
  if (site.shape === 'bare') return [`{${call}; `, '}'];
  if (!needsOwnLine || site.shape !== 'compound') return [`${call}; `, ''];
  return [`${call}\n${text.slice(text.lastIndexOf('\n', site.start) + 1, site.start)}`, ''];
}
