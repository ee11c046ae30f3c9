import { isGrammar, readSyntax, type Grammar } from '../submission/outline/parse';
import { SourceFile } from '../submission/source-file';
import { sitesAt, type Site } from './sites';

const LARGEST_INSTRUMENTED = 200_000;
/** Other people's code, copied into the project. */
const LIBRARY =
  /(^|[\\/])(vendor|_?vendored|third[_-]?party|site-packages|node_modules)[\\/]|\.min\.js$/i;

/** How each language calls its host, and takes a value as true or false. */
const SPELLINGS: Record<Grammar, { report: string; truth: string }> = {
  python: { report: 'kataref_report', truth: 'not not ' },
  java: { report: 'kataref.Coverage.report', truth: '' },
  javascript: { report: 'kataref_report', truth: '!!' },
  typescript: { report: 'kataref_report', truth: '!!' },
};

export interface OwnSite extends Site {
  readonly source: SourceFile;
}

/** Rewrites a copy of somebody's code, so that its host can tell what runs. A site goes by its index. */
export class Instrumenter {
  readonly sites: OwnSite[] = [];
  readonly sources: SourceFile[] = [];
  /** Code that runs beside them, and is not the student's to answer for or cannot be read. */
  readonly others: SourceFile[];

  /** Without values, it is less likely that the copy fails to compile. */
  constructor(
    private readonly withValues: boolean,
    adapters: readonly string[],
  ) {
    this.others = adapters.map((file) => new SourceFile(file, file));
  }

  readonly rewrite = async (source: SourceFile): Promise<string | undefined> => {
    const { language, file } = source;
    const text = source.text();
    if (!isGrammar(language) || LIBRARY.test(file) || text.length > LARGEST_INSTRUMENTED) {
      if (source.family) this.others.push(source);
      return undefined;
    }
    const found = await readSyntax(language, text, (root) => {
      const cursor = root.walk();
      try {
        return root.hasError ? [] : sitesAt(cursor);
      } finally {
        cursor.delete();
      }
    });
    const sites = (found ?? []).filter(
      (site) => !isValue(site) || (this.withValues && canWrap(site, text, language)),
    );
    const first = this.sites.length;
    for (const site of sites) this.sites.push({ ...site, source });
    this.sources.push(source);
    return withReports(text, sites, first, language);
  };
}

export const isValue = ({ kind }: Site): boolean => kind === 'value' || kind === 'literal';

/** javac follows constants, assignments and patterns through a condition, but not through a call. */
function canWrap({ start, end, isCondition }: Site, text: string, language: Grammar): boolean {
  const own = text.slice(start, end);
  const isEndless = isCondition && /(while\s*\(|;)\s*$/.test(text.slice(0, start).slice(-20));
  return (
    language !== 'java' ||
    !(/\binstanceof\b|[^=!<>]=[^=]/.test(own) || (isEndless && own === 'true'))
  );
}

function withReports(text: string, sites: Site[], first: number, language: Grammar): string {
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
    const [opening, closing] = around(site, first + at, text, language);
    written += opening;
    open.push({ end: site.end, closing });
  }
  copyUpTo(text.length);
  return written;
}

function around(site: Site, index: number, text: string, language: Grammar): [string, string] {
  const { report, truth } = SPELLINGS[language];
  if (isValue(site)) return [`${report}(${index}, ${site.isCondition ? truth : ''}(`, '))'];
  const call = `${report}(${index}, "")`;
  if (site.shape === 'bare') return [`{${call}; `, '}'];
  if (language !== 'python' || site.shape !== 'compound') return [`${call}; `, ''];
  return [`${call}\n${text.slice(text.lastIndexOf('\n', site.start) + 1, site.start)}`, ''];
}
