import path from 'node:path';
import type { Inspected, SourceLine, SourceRule } from '../../../model/source-rule';
import { sameName, shorten } from '../../../support/text';
import type { CodeGraph } from './code-graph';
import type { Part } from './parts';
import type { Link, Reach } from './reach';

interface Use {
  readonly part: Part;
  readonly line: number;
}

/** Whether the subject of a rule uses what the rule names. Where the text cannot tell, the code keeps the rule. */
export function inspect(reach: Reach, { usage, isRequired }: SourceRule): Inspected {
  const onlySure = !isRequired;
  const uses = reach.parts(onlySure).flatMap((part): Use[] => {
    const lines =
      'name' in usage
        ? linesNaming(usage.name, part, reach.graph, onlySure)
        : usage.construct === 'recursion'
          ? linesRecurring(part, reach, onlySure)
          : part.constructs.flatMap(({ construct, line }) =>
              construct === usage.construct ? line : [],
            );
    return lines.map((line) => ({ part, line }));
  });
  // An import only makes a use possible, so the use itself is the better place to show.
  const use = uses.find(({ part }) => part.kind !== 'import') ?? uses[0];
  const root = reach.roots.find(({ kind }) => kind === 'function');
  const shown = use ?? (root && { part: root, line: root.line });
  return { isUsed: use !== undefined, at: shown && lineAt(shown) };
}

function linesNaming(name: string, part: Part, graph: CodeGraph, onlySure: boolean): number[] {
  const wanted = name.replace(/^node:|\.h$/g, '').split(/[.:/]+/);
  const { imported } = part;
  if (imported) {
    const whole = [...imported.module, ...[imported.member ?? []].flat()].map((one) =>
      one.replace(/\.h$/, ''),
    );
    return !graph.fileOf(part) && contains(whole, wanted) ? [part.line] : [];
  }
  const opened = graph.modulesOpenTo(part).map((one) => one.imported?.module ?? []);
  return part.mentions.flatMap((mention) => {
    const { foreign, isSure } = graph.meaningOf(mention, part);
    if (!foreign || (onlySure && !isSure)) return [];
    const isThroughModule = opened.some(
      (module) => !contains(module, wanted) && contains([...module, ...foreign], wanted),
    );
    return contains(foreign, wanted) || isThroughModule ? mention.line : [];
  });
}

/** `is_sorted` is `isSorted`, but the function `map` is not the class `Map`. */
const areAlike = (one: string, other: string): boolean =>
  sameName(one, other) && one[0] === other[0];

function contains(names: readonly string[], wanted: readonly string[]): boolean {
  return names.some((_, start) =>
    wanted.every((name, at) => areAlike(names[start + at] ?? '', name)),
  );
}

/** The calls by which a function comes back to itself. */
function linesRecurring(part: Part, reach: Reach, onlySure: boolean): number[] {
  const callsOf = (caller: Part): Link[] =>
    reach
      .linksOf(caller)
      .filter(({ to, isSure }) => to.kind === 'function' && (isSure || !onlySure));
  const leadsBack = ({ to }: Link): boolean => {
    const reached = new Set([to]);
    for (const one of reached) for (const link of callsOf(one)) reached.add(link.to);
    return reached.has(part);
  };
  return part.kind === 'function'
    ? callsOf(part)
        .filter(leadsBack)
        .map(({ line }) => line)
    : [];
}

function lineAt({ part: { source }, line }: Use): SourceLine {
  const text = shorten(source.text().split('\n')[line - 1]?.trimEnd() ?? '', 160);
  return { file: source.file.replaceAll(path.sep, '/'), location: source.location, line, text };
}
