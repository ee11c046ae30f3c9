import type { Node } from '@vscode/tree-sitter-wasm';
import type { MutationTexts } from '../../languages/language';
import { CONSTRUCTORS, functionName, scopeOf } from '../../languages/source/callables';
import { readSyntax } from '../../languages/source/parse';
import { likeliest } from '../../languages/source/ranking';
import type { SourceFile } from '../../languages/source/source-file';
import type { OwnMistake } from './mistakes';
import { MUTATIONS, type Mutation } from './mutations';

/** Each is compiled and played once, so a large solution is sampled. */
const MOST_CANDIDATES = 90;
/** An assert says what is outside the assignment, which no scenario can try. */
const LEFT_ALONE = /^assert\b|^console\.assert\b/;
const FUNCTION_BODY = /^(block|statement_block|constructor_body|compound_statement)$/;
/** The top level of a file, where a script does its work. */
const SCRIPT = /^(module|program)$/;

interface Edit {
  readonly mutation: Mutation;
  readonly owner: string;
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

/** Small changes to the solution's functions, in the order of its text. Some will change nothing, or not compile. */
export async function mutantsOf(
  sources: readonly SourceFile[],
  isProgram = false,
): Promise<OwnMistake[]> {
  const all: OwnMistake[] = [];
  for (const source of likeliest(sources)) {
    const grammar = source.language?.grammar;
    const text = source.text();
    const edits =
      grammar &&
      (await readSyntax(grammar, text, (root) =>
        editsIn(root, { texts: grammar.mutations, isProgram }, isProgram && SCRIPT.test(root.type)),
      ));
    for (const { mutation, owner, start, end, replacement } of edits ?? []) {
      all.push({
        id: `mutant-${all.length + 1}`,
        name: `${mutation.name} in ${owner}`,
        hint: mutation.hint,
        apply: () => ({ source, text: text.slice(0, start) + replacement + text.slice(end) }),
      });
    }
  }
  const share = Math.min(1, MOST_CANDIDATES / all.length);
  return all.filter((_, at) => Math.floor((at + 1) * share) > Math.floor(at * share));
}

function editsIn(
  node: Node,
  terms: { texts: MutationTexts; isProgram: boolean },
  isInBody = false,
): Edit[] {
  const { texts, isProgram } = terms;
  if (/statement$/.test(node.type) && LEFT_ALONE.test(node.text)) return [];
  const own = MUTATIONS.flatMap((mutation) =>
    (isInBody ? mutation.replacements(node, texts) : []).flatMap((replacement) => {
      const owner = ownerOf(node) ?? (isProgram ? 'the program' : undefined);
      return owner === undefined || (owner === 'main' && !isProgram) || replacement === node.text
        ? []
        : { mutation, owner, start: node.startIndex, end: node.endIndex, replacement };
    }),
  );
  const hasBody = isInBody || FUNCTION_BODY.test(node.type) || node.type === 'arrow_function';
  return [
    ...own,
    ...node.children.flatMap((child) => (child ? editsIn(child, terms, hasBody) : [])),
  ];
}

/** The outermost function around a node. */
function ownerOf(node: Node): string | undefined {
  const scope = scopeOf(node);
  if (!scope || /class|record|enum|interface/.test(scope.type)) return undefined;
  const name = ownerOf(scope) ?? functionName(scope);
  return CONSTRUCTORS.includes(name) ? 'the constructor' : name || undefined;
}
