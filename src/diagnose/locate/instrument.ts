import type { Node } from '@vscode/tree-sitter-wasm';
import { sidesOf } from '../../execution/cover';
import { sourceAt } from '../../languages';
import type { Reporting } from '../../languages/language';
import { firstErrorIn } from '../../languages/source/outline';
import { readSyntax } from '../../languages/source/parse';
import type { SourceFile } from '../../languages/source/source-file';
import { remember } from '../../support/collections';
import { comparisonsIn } from './comparisons';
import { indentationAt, withInsertions, type Insertion } from './insertions';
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
  /** The first line that the parser cannot read, as `file:line`. The functions around it are instrumented all the same. */
  unreadable: string | undefined;
  private comparisons = 0;
  private readonly rewritten = new Map<string, Promise<string | undefined>>();

  /** With less detail, it is less likely that the copy fails to compile. */
  constructor(
    private readonly detail: 'values' | 'comparisons' | 'statements',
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
      if (root.hasError) this.unreadable ??= `${file}:${firstErrorIn(root).startPosition.row + 1}`;
      const cursor = root.walk();
      try {
        const compared = this.detail === 'comparisons' ? comparisonsIn(root) : [];
        const spanOf = ({ startIndex, endIndex }: Node) => ({ start: startIndex, end: endIndex });
        return {
          sites: sitesAt(cursor, this.isProgram),
          compared: compared.map((sides) => sides.map(spanOf)),
        };
      } finally {
        cursor.delete();
      }
    });
    const { reporting } = grammar;
    const isWanted = (site: Site): boolean =>
      !isValue(site) ||
      ((this.detail === 'values' || (this.detail === 'comparisons' && site.isCondition === true)) &&
        canWrap(site, text, reporting));
    const insertions = (found?.sites ?? []).filter(isWanted).map((site) => {
      const index = this.sites.push({ ...site, source }) - 1;
      return { ...site, ...around(site, index, text, reporting) };
    });
    const ofSides = (found?.compared ?? [])
      .filter((sides) => sides.every((side) => canWrap(side, text, reporting)))
      .flatMap((sides) => {
        const sites = sidesOf(this.comparisons++);
        return sides.map((side, at) => ({
          ...side,
          opening: `${reporting.call}(${sites[at]}, (`,
          closing: '))',
        }));
      });
    this.sources.push(source);
    return withInsertions(text, [...insertions, ...ofSides]);
  }
}

export const isValue = ({ kind }: Site): boolean => kind === 'value' || kind === 'literal';

export function canWrap(
  { start, end }: { start: number; end: number },
  text: string,
  reporting: Reporting,
): boolean {
  return (
    reporting.canWrap?.(text.slice(start, end), text.slice(Math.max(0, start - 20), start)) ?? true
  );
}

function around(
  site: Site,
  index: number,
  text: string,
  reporting: Reporting,
): Pick<Insertion, 'opening' | 'closing'> {
  const { call: report, truth, needsOwnLine } = reporting;
  if (isValue(site))
    return { opening: `${report}(${index}, ${site.isCondition ? truth : ''}(`, closing: '))' };
  const call = `${report}(${index}, "")`;
  if (site.kind === 'end') {
    const indentation = indentationAt(text, site.owner);
    return {
      opening: `${needsOwnLine && indentation !== undefined ? `\n${indentation}` : '; '}${call};`,
      closing: '',
    };
  }
  if (site.shape === 'bare') return { opening: `{${call}; `, closing: '}' };
  const isOnOwnLine = needsOwnLine && site.shape === 'compound';
  return {
    opening: isOnOwnLine ? `${call}\n${indentationAt(text, site.start)}` : `${call}; `,
    closing: '',
  };
}
