import type { Node, TreeCursor } from '@vscode/tree-sitter-wasm';
import { functionName, FUNCTIONS } from '../../languages/source/callables';
import { childrenOf } from '../../languages/source/outline';

/** A statement or a value in one of the code's functions, which reports to its host whenever it runs. */
export interface Site {
  readonly kind: 'statement' | 'loop' | 'return' | 'value' | 'literal' | 'end';
  /** The offset of its function. */
  readonly owner: number;
  readonly ownerName: string;
  /** Offsets in the text. */
  readonly start: number;
  readonly end: number;
  /** Lines. A statement that holds others has only its first, unless it is a loop. */
  readonly from: number;
  readonly to: number;
  /** A statement that holds others, or one that is the whole body of another and has no braces. */
  readonly shape?: 'compound' | 'bare';
  /** Only its truth matters. */
  readonly isCondition?: boolean;
  /** The comparison or the sum that it is a side of, which is what a reader would look at. */
  readonly around?: { readonly start: number; readonly end: number; readonly type: string };
  /** It is added to something, or taken from it. */
  readonly isTerm?: boolean;
}

const STATEMENT =
  /(?<!compound|case)_statement$|^for_range_loop$|^(local_variable|lexical|variable)_declaration$|^switch_expression$/;
const COMPOUND = /^(if|try|with|match|switch|labeled|synchronized|try_with_resources)_/;
const LOOP = /^(while|do|for|for_in|enhanced_for)_statement$|^for_range_loop$/;
const BLOCK =
  /^((statement_)?block|module|program|(compound|case)_statement|constructor_body|switch_(block_statement_group|case|default))$/;
const BODY_FIELD = /^(body|consequence|alternative)$/;

const LITERAL = /^(integer|number|number_literal|decimal_integer_literal|true|false|-number)$/;
const OPERATION = /^((binary|unary)_(expression|operator)|(comparison|boolean|not)_operator)$/;
const READING =
  /^(identifier|call(_expression)?|method_invocation|subscript(_expression)?|array_access|attribute|member_expression|field_access)$/;
const GIVES_ITS_VALUE = /^(return_statement|conditional_expression|slice|boolean_operator)$/;
const VALUE_FIELD =
  /^((binary|(augmented_)?assignment)\w* right|variable_declarator value|(subscript\w*|array_access) (subscript|index))$/;
/** Only constants, types, names or targets may stand in these. */
const LEFT_ALONE =
  /annotation$|(^|_)type(_|$)|^(switch_label|case_pattern|delete_statement|enum_declaration|enum_specifier|array_declarator|sizeof_expression|template_argument_list|\w*import\w*|preproc_(def|function_def|call))$/;
/** What is in one of these is not in the function or the script around it. */
const TYPE_BODY =
  /^(class_(definition|declaration|specifier)|(interface|record)_declaration|struct_specifier)$/;

/** Where a node stands. */
interface Setting {
  readonly parent: string;
  /** The token before it, as an operator is. */
  readonly after: string;
  /** The offset of the function whose body it is in. */
  readonly owner?: number;
  readonly ownerName: string;
  readonly around?: Site['around'];
  readonly isCondition: boolean;
}

/** In the order of the text, each before those inside it. The grammars name their parts much alike. */
export function sitesAt(cursor: TreeCursor, isProgram: boolean): Site[] {
  const sites: Site[] = [];
  function visit(setting: Setting): void {
    const [type, field] = [typeAt(cursor), cursor.currentFieldName];
    if (type === 'ERROR' || (FUNCTIONS.includes(type) && cursor.currentNode.hasError)) return;
    if (LEFT_ALONE.test(type) || field === 'key' || isConstantInC(cursor, setting)) return;
    const isCondition =
      setting.isCondition || (field === 'condition' && !setting.parent.startsWith('switch'));
    const isBody = field === 'body' && FUNCTIONS.includes(setting.parent);
    const owner = isBody ? cursor.startIndex : TYPE_BODY.test(type) ? undefined : setting.owner;
    const ownerName = FUNCTIONS.includes(type)
      ? functionName(cursor.currentNode) || setting.ownerName
      : setting.ownerName;
    const site = siteAt(cursor, { ...setting, owner, isCondition });
    if (site) sites.push(site);
    const end =
      isBody && /^(statement_)?block$/.test(type)
        ? endOf(cursor.currentNode, ownerName)
        : undefined;
    const around = OPERATION.test(type)
      ? { start: cursor.startIndex, end: cursor.endIndex, type }
      : undefined;
    if (LITERAL.test(type) || !cursor.gotoFirstChild()) return;
    const passesTruthOn = /^(parenthesized_expression|condition_clause|boolean_operator)$/.test(
      type,
    );
    let after = '';
    do {
      if (cursor.nodeIsNamed)
        visit({
          parent: type,
          after,
          owner,
          ownerName,
          around,
          isCondition: isCondition && passesTruthOn,
        });
      else after = cursor.nodeType;
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    if (end) sites.push(end);
  }
  // A script does its work at the top level.
  const isScript = isProgram && cursor.nodeType !== 'translation_unit';
  visit({
    parent: '',
    after: '',
    ownerName: '',
    isCondition: false,
    owner: isScript ? 0 : undefined,
  });
  return sites;
}

/** Where a function ends without a return. Its lines are those of the whole function. */
function endOf(body: Node, ownerName: string): Site | undefined {
  const last = childrenOf(body).findLast(({ type }) => !type.endsWith('comment'));
  if (
    !last ||
    !body.parent ||
    last.type === 'return_statement' ||
    /^(method|constructor)_declaration|^lambda_expression/.test(body.parent.type)
  )
    return undefined;
  const [from, to] = [body.parent.startPosition.row + 1, last.endPosition.row + 1];
  return {
    kind: 'end',
    owner: body.startIndex,
    ownerName,
    start: last.endIndex,
    end: last.endIndex,
    from,
    to,
  };
}

function isConstantInC(cursor: TreeCursor, { parent }: Setting): boolean {
  if (parent === 'case_statement') return cursor.currentFieldName === 'value';
  return cursor.nodeType === 'declaration' && /^(static|const(expr)?)\b/.test(cursor.nodeText);
}

/** A sign belongs to its number. */
function typeAt(cursor: TreeCursor): string {
  const type = cursor.nodeType;
  return type.startsWith('unary') && /^-\d+$/.test(cursor.nodeText) ? '-number' : type;
}

function siteAt(cursor: TreeCursor, setting: Setting): Site | undefined {
  const [type, field] = [typeAt(cursor), cursor.currentFieldName];
  const { owner, ownerName, around } = setting;
  if (owner === undefined) return undefined;
  const traits = STATEMENT.test(type)
    ? asStatement(type, field ?? '', setting)
    : asValue(type, field ?? '', setting);
  if (!traits) return undefined;
  const from = cursor.startPosition.row + 1;
  const to = traits.kind !== 'loop' && COMPOUND.test(type) ? from : cursor.endPosition.row + 1;
  return {
    ...traits,
    owner,
    ownerName,
    around,
    start: cursor.startIndex,
    end: cursor.endIndex,
    from,
    to,
  };
}

type Traits = Omit<Site, 'owner' | 'ownerName' | 'start' | 'end' | 'from' | 'to'>;

function asStatement(type: string, field: string, { parent }: Setting): Traits | undefined {
  const kind = LOOP.test(type) ? 'loop' : type === 'return_statement' ? 'return' : 'statement';
  if (BLOCK.test(parent))
    return { kind, shape: kind === 'loop' || COMPOUND.test(type) ? 'compound' : undefined };
  const isBody = parent === 'else_clause' || (BODY_FIELD.test(field) && STATEMENT.test(parent));
  // A label must stay on its loop.
  return isBody && parent !== 'labeled_statement' ? { kind, shape: 'bare' } : undefined;
}

function asValue(type: string, field: string, setting: Setting): Traits | undefined {
  const { parent, after, isCondition } = setting;
  const isTerm = /^[+-]=?$/.test(after) && field === 'right';
  if (LITERAL.test(type)) return { kind: 'literal', isCondition, isTerm };
  const isUsed =
    isCondition ||
    GIVES_ITS_VALUE.test(parent) ||
    VALUE_FIELD.test(`${parent} ${field}`) ||
    (parent === 'comparison_operator' && after !== '');
  return OPERATION.test(type) || (isUsed && READING.test(type))
    ? { kind: 'value', isCondition, isTerm }
    : undefined;
}
