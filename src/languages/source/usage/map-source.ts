import { statSync } from 'node:fs';
import type { Node } from '@vscode/tree-sitter-wasm';
import { itemAt } from '../../../support/collections';
import { MEGABYTE } from '../../../support/limits';
import type { Grammar } from '../../language';
import { CLASSES, declaredName, functionName, FUNCTIONS, typeText } from '../callables';
import { childrenOf, fieldOf, firstErrorIn, nodesIn } from '../outline';
import { readSyntax } from '../parse';
import type { SourceFile } from '../source-file';
import { Part, type FileMap, type Import } from './parts';
import {
  argumentCountOf,
  CALL,
  calleeOf,
  constructsOf,
  isMainGuard,
  memberIn,
  NAME,
  namesBoundBy,
  parametersIn,
  SKIPPED,
  targetsIn,
  typeIn,
  typeOfValue,
} from './syntax';

const FUNCTION_TYPES = [...FUNCTIONS, 'lambda', 'lambda_expression'];

/** At the top level, these run code and define nothing. */
const TRIAL = /^(if|for|for_in|while|do|assert|with|try)_statement$/;

/** Cuts a file into its parts, and notes what each of them mentions. */
export async function mapSource(source: SourceFile): Promise<FileMap> {
  const script = new Part('script', '', 1, source);
  const grammar = source.language?.grammar;
  const read =
    grammar &&
    (await readSyntax(grammar, source.text(), (root) => {
      new Mapper(grammar).visitAll(childrenOf(root), script);
      return { unreadableAt: root.hasError ? lineOf(firstErrorIn(root)) : undefined };
    }));
  // A file that is too large to read has no text.
  const isRead =
    read !== undefined && (source.text() !== '' || statSync(source.location).size < MEGABYTE);
  return { source, script, unreadableAt: isRead ? read.unreadableAt : 1 };
}

const lineOf = (node: Node): number => node.startPosition.row + 1;

class Mapper {
  constructor(private readonly grammar: Grammar) {}

  visitAll(nodes: readonly Node[], part: Part): void {
    for (const node of nodes) this.visit(node, part);
  }

  private visit(node: Node, part: Part): void {
    const { type } = node;
    // Inside a function, `int max(0);` declares a variable.
    if (type === 'function_declarator' && part.kind === 'function')
      part.declare(declaredName(node), '');
    if (SKIPPED.test(type)) return;
    const imports = this.grammar.scoping.importsIn(node);
    if (imports) return imports.forEach((one) => this.addImport(one, node, part));
    if (part.kind === 'script' && isTrial(node))
      return this.visit(node, new Part('trial', '', lineOf(node), part.source, part));
    if (isMainGuard(node)) return this.visitAll(childrenOf(node).slice(1), part);
    if (/^preproc_(function_)?def$/.test(type)) return this.addMacro(node, part);
    if (type === 'preproc_if' && fieldOf(node, 'condition') === '0')
      return this.visitAll(
        node.childrenForFieldName('alternative').filter((one) => one !== null),
        part,
      );
    if (FUNCTION_TYPES.includes(type)) return this.addFunction(node, part);
    if (CLASSES.test(type) && node.childForFieldName('body')) return this.addClass(node, part);
    if (CALL.test(type)) return this.addCall(node, part);
    if (NAME.test(type) || memberIn(node))
      return this.addMention(node, part, type === 'method_reference' ? NaN : undefined);
    if (type === 'case_pattern')
      for (const { text } of nodesIn(node, 'identifier'))
        if (!/^\p{Lu}/u.test(text)) scopeFor(part).declare(text, '');
    for (const construct of constructsOf(type))
      part.constructs.push({ construct, line: lineOf(node) });
    const targets = targetsIn(node);
    if (targets.length > 0) return this.addBinding(node, targets, part);
    // The name of a keyword argument or of a label is not one of the code's.
    this.visitAll(
      childrenOf(node).slice(
        /^(keyword_argument|labeled_statement|enum_constant)$/.test(type) ? 1 : 0,
      ),
      part,
    );
  }

  private addImport(imported: Import, node: Node, part: Part): void {
    new Part('import', imported.alias, lineOf(node), part.source, scopeFor(part)).imported =
      imported;
  }

  /** One with no name is a part of whatever it stands in. */
  private addFunction(node: Node, part: Part): void {
    const holder = node.parent?.type ?? '';
    const [name = '', owner] = (holder === 'keyword_argument' ? '' : functionName(node))
      .split('::')
      .reverse();
    const around =
      owner === undefined
        ? scopeFor(part)
        : new Part('class', owner, lineOf(node), part.source, part);
    const own = name === '' ? part : new Part('function', name, lineOf(node), part.source, around);
    const parameters = parametersIn(node);
    for (const parameter of parameters) {
      for (const bound of namesBoundBy(parameter))
        own.declare(bound, typeText(fieldOf(parameter, 'type')));
      this.visitAll(
        ['value', 'right', 'default_value'].flatMap(
          (field) => parameter.childForFieldName(field) ?? [],
        ),
        own,
      );
    }
    if (own !== part) {
      own.arity = arityOf(parameters);
      own.isMember = /^(pair|object)$/.test(holder) || fieldOf(node.parent, 'left').includes('.');
    }
    const initialisers = childrenOf(node).filter(({ type }) => type === 'field_initializer_list');
    this.visitAll([...initialisers, ...[node.childForFieldName('body') ?? []].flat()], own);
  }

  private addClass(node: Node, part: Part): void {
    const name = node.childForFieldName('name');
    const own = new Part(
      'class',
      name?.text ?? functionName(node),
      lineOf(node),
      part.source,
      scopeFor(part),
    );
    this.visitAll(
      childrenOf(node).filter(({ id }) => id !== name?.id),
      own,
    );
  }

  /** The parser does not look into a macro, so its words must do. */
  private addMacro(node: Node, part: Part): void {
    const line = lineOf(node);
    const own = new Part('variable', fieldOf(node, 'name'), line, part.source, part);
    for (const parameter of parametersIn(node)) own.declare(parameter.text, '');
    const body = fieldOf(node, 'value').replace(
      /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\/\/.*|\/\*[^]*?\*\//g,
      '',
    );
    for (const word of body.match(/[\p{L}_]\w*|\?/gu) ?? []) {
      for (const construct of constructsOf(`${word === '?' ? 'if' : word}_statement`))
        own.constructs.push({ construct, line });
      own.mentions.push({ path: [word], line });
    }
  }

  private addCall(call: Node, part: Part): void {
    const callee = calleeOf(call);
    if (callee) this.addMention(callee, part, argumentCountOf(call));
    const rest = childrenOf(call).filter(({ type }) =>
      /^(argument(s|_list)|generator_expression|template_string|class_body)$/.test(type),
    );
    this.visitAll(rest, part);
  }

  private addMention(node: Node, part: Part, args?: number): void {
    const path: string[] = [];
    let root = node;
    // In Java, a call is a member too. Only the outermost one belongs to this mention.
    for (
      let member = memberIn(root);
      member && (root === node || !CALL.test(root.type));
      member = memberIn(root)
    ) {
      path.unshift(...member[1].split('::'));
      [root] = member;
    }
    // As in `numeric_limits<int>::max()`, which is a constant in all but form.
    if (root.type === 'template_type') return this.visit(root, part);
    const isNamed = NAME.test(root.type) || (root === node && root.type === 'field_identifier');
    if (!isNamed) this.visit(root, part);
    const line =
      path.length > 0
        ? (node.childForFieldName('name') ?? node.lastChild ?? node).startPosition.row + 1
        : lineOf(node);
    if (isNamed) part.mentions.push({ path: [root.text, ...path], args, line });
    else if (path.length > 0)
      part.mentions.push({ path: ['', ...path], type: typeOfValue(root), args, line });
  }

  private addBinding(node: Node, targets: readonly Node[], part: Part): void {
    const rest = childrenOf(node).filter(({ id }) => !targets.some((target) => target.id === id));
    const [target] = targets as [Node];
    const value = node.childForFieldName('value') ?? node.childForFieldName('right');
    // The function or the class takes the name.
    const isDefinition = value && (FUNCTION_TYPES.includes(value.type) || CLASSES.test(value.type));
    if (isDefinition && [target.text, ''].includes(fieldOf(value, 'name')))
      return this.visit(value, part);

    const [object, field] = memberIn(target) ?? [];
    const owner = part.scopes.find(({ kind }) => kind === 'class');
    if (field !== undefined && /^(self|this)$/.test(object?.text ?? ''))
      owner?.declare(field, typeIn(node));
    const names = targets.flatMap(namesBoundBy);
    if (names.length === 0)
      return this.visitAll([...(object ? [object] : targets.flatMap(childrenOf)), ...rest], part);
    if (node.type === 'assignment_expression') {
      // A name that nothing has declared becomes one of the file's.
      for (const name of names) itemAt(part.scopes, -1).declare(name, '');
      return this.visitAll(rest, part);
    }
    for (const name of names) scopeFor(part).declare(name, names.length === 1 ? typeIn(node) : '');
    const isGlobal = part.kind === 'script' && names.length === 1 && value !== null;
    const own = isGlobal
      ? new Part('variable', names.join(), lineOf(node), part.source, part)
      : part;
    if (isDefinition) own.mentions.push({ path: [fieldOf(value, 'name')], line: lineOf(value) });
    // As in `const { min } = Math`.
    if (target.type === 'object_pattern' && value && NAME.test(value.type))
      for (const key of childrenOf(target))
        own.mentions.push({
          path: [value.text, fieldOf(key, 'key') || key.text],
          line: lineOf(key),
        });
    this.visitAll(rest, own);
  }
}

/** What a trial defines belongs to the file. */
function scopeFor(part: Part): Part {
  return part.kind === 'trial' || part.kind === 'variable' ? (part.parent as Part) : part;
}

function isTrial(node: Node): boolean {
  const [first] = childrenOf(node);
  return (
    TRIAL.test(node.type) ||
    (node.type === 'expression_statement' && !/assignment/.test(first?.type ?? ''))
  );
}

function arityOf(all: readonly Node[]): [number, number] {
  const parameters = all.filter(({ text }, at) => at > 0 || !/^(self|cls)\b/.test(text));
  const takesAny = parameters.some(
    ({ type, text }) => /splat|spread|rest|variadic/.test(type) || /^(\*|\.\.\.)/.test(text),
  );
  const required = parameters.filter(
    ({ type, text }) =>
      !/default|optional|splat|spread|rest|variadic/.test(type) && !/=|^(\*|\.\.\.)/.test(text),
  );
  return [required.length, takesAny ? Infinity : parameters.length];
}
