import { statSync } from 'node:fs';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Document, YAMLError } from 'yaml';
import { InputError, messageOf } from '../../../support/errors';
import { readText } from '../../../support/files';
import { LIMITS } from '../../../support/limits';
import { quote, splitLines, suggest } from '../../../support/text';
import { KATA_FILE, KEYS, type KataData } from './schema';

export type Path = readonly PropertyKey[];

/** A kata.yaml whose shape is right, and which can say where each part of it stands. */
export class KataFile {
  readonly data: KataData;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(readonly location: string) {
    const text = this.read();
    this.document = parseDocument(text, { lineCounter: this.lines, prettyErrors: false });
    this.refuseSyntax(splitLines(text));
    const { data, error } = KATA_FILE.safeParse(this.plainData());
    const issue =
      error?.issues.find(({ code }) => code === 'unrecognized_keys') ?? error?.issues[0];
    if (issue?.code === 'unrecognized_keys') {
      const [key = ''] = issue.keys;
      const known = issue.path.length === 0 ? KEYS.top : KEYS.mistake;
      this.refuse(
        [...issue.path, key],
        `There is no key ${quote(key)} here. ${suggest(key, known)}`,
      );
    }
    this.data = data ?? this.refuse(issue?.path ?? [], issue?.message ?? '');
  }

  /** As `bank/kata.yaml:7`. */
  placeOf(path: Path): string {
    return this.placeAt(this.locate(path).start);
  }

  /** A value as it was typed, if it has no quotes. YAML would read `02134` as 2134, and `1.0` as 1. */
  unquotedAt(path: Path): string | undefined {
    const { node } = this.locate(path);
    return isScalar(node) && node.type === 'PLAIN' ? node.source : undefined;
  }

  private locate(path: Path): { node: unknown; start: number } {
    let node: unknown = this.document.contents;
    let start = 0;
    for (const key of path) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
        : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker)) start = marker.range?.[0] ?? start;
      if (isAlias(node)) node = node.resolve(this.document);
    }
    return { node, start };
  }

  refuse(path: Path, cause: string): never {
    throw new InputError(`${this.placeOf(path)}: ${cause}`);
  }

  private placeAt(offset: number): string {
    return `${this.location}:${Math.max(1, this.lines.linePos(offset).line)}`;
  }

  private read(): string {
    try {
      if (statSync(this.location).size > LIMITS.kataFileBytes)
        throw new InputError(
          `It is over the limit of ${LIMITS.kataFileBytes / 1024} KB. Split the kata.`,
        );
      // Text pasted from a page has no-break spaces, and a word processor curls quotes.
      return splitLines(readText(this.location))
        .join('\n')
        .replaceAll('\u00a0', ' ')
        .replace(/[“”]/g, '"');
    } catch (error) {
      throw new InputError(`${this.location}: ${messageOf(error)}`);
    }
  }

  private refuseSyntax(lines: readonly string[]): void {
    const refuseAt = (offset: number, error?: YAMLError): never => {
      const line = lines[this.lines.linePos(offset).line - 1] ?? '';
      throw new InputError(`${this.placeAt(offset)}: ${explain(line, error)}`);
    };
    const [error] = this.document.errors;
    if (error) refuseAt(error.pos[0], error);
    visit(this.document, {
      Pair(_, { key }, above) {
        if (isNode(key) && !isScalar(key)) refuseAt(key.range?.[0] ?? 0);
        if (above.length > 2 * LIMITS.kataFileDepth)
          refuseAt(isNode(key) ? (key.range?.[0] ?? 0) : 0, TOO_DEEP);
      },
      Scalar: (_, { value, range }) => {
        if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
          throw new InputError(
            `${this.placeAt(range?.[0] ?? 0)}: This number cannot be kept exactly. Use a smaller one.`,
          );
      },
      Seq(_, { range }, above) {
        if (above.length > 2 * LIMITS.kataFileDepth) refuseAt(range?.[0] ?? 0, TOO_DEEP);
      },
    });
  }

  private plainData(): unknown {
    try {
      // A copy through JSON refuses an alias that holds itself.
      return JSON.parse(JSON.stringify(this.document.toJS() ?? null));
    } catch {
      throw new InputError(
        `${this.location}: A YAML alias (a name after a *) is unknown, refers to itself or is repeated too often. Write the value out instead.`,
      );
    }
  }
}

const TOO_DEEP = { code: 'RESOURCE_EXHAUSTION' } as YAMLError;

function explain(line: string, error?: YAMLError): string {
  if (error?.code === TOO_DEEP.code)
    return `This is over the limit of ${LIMITS.kataFileDepth} levels of nesting.`;
  if (error?.code === 'DUPLICATE_KEY') return 'This key stands twice. Keep one, or reword it.';
  if (line.startsWith('```'))
    return 'This line is part of the page that the text came from. Delete it.';
  if (/^ *\t/.test(line)) return 'YAML is indented with spaces. Replace the tab.';
  const [, wording, call] = /^\s*([^"'\s].*?):\s+([^:]*)$/.exec(line) ?? [];
  if (wording !== undefined && (/^[{[*&!%@`]/.test(wording) || /:( |$)/.test(wording)))
    return `YAML needs quotes around a wording that begins with "{" or has a colon, and around a call that has one. Try: "${wording}": ${call}`;
  return `${error?.message.replace(/\.?$/, '.') ?? 'A key must be text.'} Check the indentation, and put quotes around text that has a colon or a bracket.`;
}
