import type { Node } from '@vscode/tree-sitter-wasm';
import type { Grammar } from '../../../languages/language';
import { functionName, FUNCTIONS, scopeOf } from '../../../languages/source/callables';
import { childrenOf, nodesIn } from '../../../languages/source/outline';
import { readSyntax } from '../../../languages/source/parse';
import type { SourceFile } from '../../../languages/source/source-file';
import { groupBy, itemAt, remember } from '../../../support/collections';
import { indentationAt, withInsertions, type Insertion } from '../insertions';
import { canWrap } from '../instrument';
import type { Span } from '../spans';
import { editsOf } from './statements';
import { alternativesTo, describeValue, isReadAsValue, type Lesson } from './values';
import { variablesOf, type Variable } from './variables';

/** Larger code is no beginner's answer to one task, and its copy would grow too fast. */
const LARGEST_EDITED = 20_000;
const LONGEST_VALUE = 200;

const LEFT_ALONE =
  /string|annotation|^(type|decorator|assert_statement|case_pattern|switch_label|(formal_|default_)?parameters?|array_declarator|ERROR)$|^preproc|import/;

/** One small change to the code, which a `ValueChange` of its site switches on. */
export interface Edit extends Span {
  readonly site: number;
  readonly step: number;
  readonly rank: number;
  readonly lesson?: Lesson;
}

/** Rewrites a copy of somebody's code, so that it holds many small edits at once. None of them is ever shown. */
export class Editor {
  readonly edits: Edit[] = [];
  private sites = 0;
  private readonly rewritten = new Map<string, Promise<string | undefined>>();

  /** Only `files` are edited. A program's top level is edited too. */
  constructor(
    private readonly files: readonly string[],
    private readonly isProgram: boolean,
  ) {}

  readonly rewrite = (source: SourceFile): Promise<string | undefined> =>
    remember(this.rewritten, source.file, async () => {
      const grammar = source.language?.grammar;
      const text = source.text();
      if (!grammar || !this.files.includes(source.file) || text.length > LARGEST_EDITED)
        return undefined;
      return readSyntax(grammar, text, (root) => {
        const isScript = this.isProgram && root.type !== 'translation_unit';
        const place = {
          source,
          grammar,
          ownerName: '',
          variables: isScript ? variablesOf(root) : undefined,
        };
        return withInsertions(text, [
          ...this.forTies(root, place),
          ...this.insertionsIn(root, place),
        ]);
      });
    });

  private insertionsIn(node: Node, outer: Setting): Insertion[] {
    const isFunction = FUNCTIONS.includes(node.type);
    if (
      LEFT_ALONE.test(node.type) ||
      (isFunction && node.hasError) ||
      (/^(static|const(expr)?) (int|double|float|char)\b/.test(node.text.slice(0, 24)) &&
        !isFunction)
    )
      return [];
    const setting = isFunction
      ? {
          ...outer,
          ownerName: functionName(node) || outer.ownerName,
          variables: [...variablesOf(node), ...(outer.variables ?? [])],
        }
      : outer;
    const own = setting.variables
      ? [
          ...this.aroundStatement(node, setting),
          ...this.aroundValue(node, setting, setting.variables),
        ]
      : [];
    const children = childrenOf(node).filter(
      (child) => node.type !== 'case_statement' || child.id !== node.childForFieldName('value')?.id,
    );
    return [...own, ...children.flatMap((child) => this.insertionsIn(child, setting))];
  }

  /** A student who forgets that two values can be equal often does so in every branch. So one edit changes all of a function's comparisons. */
  private forTies(root: Node, setting: Setting): Insertion[] {
    const strict = nodesIn(root, 'if_statement', 'elif_clause')
      .flatMap((branch) =>
        nodesIn(branch.childForFieldName('condition'), 'comparison_operator', 'binary_expression'),
      )
      .filter(
        (node) =>
          node.childCount === 3 &&
          /^[<>]$/.test(node.child(1)?.type ?? '') &&
          !node.hasError &&
          !/[^=!<>]=[^=]/.test(node.text),
      );
    return [...groupBy(strict, (node) => scopeOf(node)?.id).values()].flatMap((alike) =>
      alike.length < 2 ? [] : this.allowingTies(alike, setting),
    );
  }

  private allowingTies(strict: readonly Node[], setting: Setting): Insertion[] {
    // It comes after the edits that change only one of them.
    const isStep = this.note(
      strict,
      'the comparisons',
      [{ rank: 1.5, lesson: { why: 'These comparisons go wrong when two values are equal.' } }],
      setting,
    );
    return strict.map((node) => {
      const [left, sign, right] = node.children.map((child) => child?.text);
      const [opening, closing] = setting.grammar.editing.valueIf(
        isStep(0),
        `${left} ${sign}= ${right}`,
      );
      return { start: node.startIndex, end: node.endIndex, opening, closing };
    });
  }

  private aroundValue(node: Node, setting: Setting, variables: readonly Variable[]): Insertion[] {
    const { editing, reporting } = setting.grammar;
    const span = { start: node.startIndex, end: node.endIndex };
    const isEditable =
      isReadAsValue(node) &&
      node.text.length <= LONGEST_VALUE &&
      canWrap(span, setting.source.text(), reporting);
    const alternatives = isEditable ? alternativesTo(node, { editing, variables }) : [];
    if (alternatives.length === 0) return [];
    const isStep = this.note([node], describeValue(node), alternatives, setting);
    const otherwise = alternatives
      .map(({ text }) => text)
      .reduceRight((rest, text, at) => editing.valueIf(isStep(at + 1), rest).join(text));
    const [opening, closing] = editing.valueIf(isStep(0), otherwise);
    return [{ ...span, opening, closing }];
  }

  private aroundStatement(node: Node, setting: Setting): Insertion[] {
    const { editing, reporting } = setting.grammar;
    const text = setting.source.text();
    const startsLine = (one: Node): boolean => indentationAt(text, one.startIndex) !== undefined;
    const isAlone = !reporting.needsOwnLine || (startsLine(node) && node.nextSibling?.type !== ';');
    const edits = isAlone
      ? editsOf(node, editing).filter(
          ({ added }) =>
            !added ||
            (startsLine(added.after) &&
              /block$|^(module|program)$/.test(added.after.parent?.type ?? '')),
        )
      : [];
    if (edits.length === 0) return [];
    const isStep = this.note([node], 'the statement', edits, setting);
    const staying = [0, ...edits.flatMap(({ isLeftOut }, at) => (isLeftOut ? [] : at + 1))];
    const added = edits.flatMap(({ added: one }, at): Insertion[] => {
      if (!one) return [];
      const { startIndex: start, endIndex: end } = one.after;
      return [
        {
          start,
          end,
          opening: '',
          closing: `\n${indentationAt(text, start)}${editing.statementIf(isStep(at + 1), one.text)}`,
        },
      ];
    });
    const condition = staying.map(isStep).join(reporting.needsOwnLine ? ' or ' : ' || ');
    return [
      ...added,
      {
        start: node.startIndex,
        end: node.endIndex,
        opening: editing.statementIf(condition, ''),
        closing: '',
      },
    ];
  }

  /** Gives the condition under which each step is switched on. Step 0 is the code as it is. */
  private note(
    nodes: readonly Node[],
    what: string,
    edits: readonly Pick<Edit, 'rank' | 'lesson'>[],
    { source, grammar, ownerName }: Setting,
  ) {
    const site = this.sites++;
    const [first, last] = [itemAt(nodes, 0), itemAt(nodes, -1)];
    const span = {
      source,
      ownerName,
      what,
      start: first.startIndex,
      end: last.endIndex,
      from: first.startPosition.row + 1,
      to: last.endPosition.row + 1,
    };
    for (const [at, { rank, lesson }] of edits.entries())
      this.edits.push({ ...span, site, step: at + 1, rank, lesson });
    return (step: number): string => `${grammar.reporting.call}(${site}, 0) == ${step}`;
  }
}

interface Setting {
  readonly source: SourceFile;
  readonly grammar: Grammar;
  readonly ownerName: string;
  /** There are none outside the functions, where nothing is edited. */
  readonly variables: readonly Variable[] | undefined;
}
