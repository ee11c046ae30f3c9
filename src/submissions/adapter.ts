import { realpathSync } from 'node:fs';
import path from 'node:path';
import { wantedBy, type Signature } from '../execution/protocol';
import { languageOf } from '../languages';
import { declaresClass, declaresFunction } from '../languages/source/declares';
import { nodesIn } from '../languages/source/outline';
import { readSyntax } from '../languages/source/parse';
import { byFileName, onlyOne } from '../languages/source/ranking';
import { SourceFile } from '../languages/source/source-file';

/** A file that fits code with other names to the assignment's interface. */
export class Adapter extends SourceFile {
  /** The names that it uses and does not declare. */
  uses = new Set<string>();

  /** Its copy has a name of its own, which no file of a submission is likely to share. */
  constructor(readonly givenAs: string) {
    super(`kataref_adapter${path.extname(givenAs)}`, realpathSync(givenAs), languageOf(givenAs));
  }

  override async parse(): Promise<this> {
    await super.parse();
    const grammar = this.language?.grammar;
    const names =
      grammar &&
      (await readSyntax(grammar, this.text(), (root) =>
        nodesIn(root, ...NAME_NODES).map(({ text }) => text),
      ));
    this.uses = new Set([...(names ?? this.words())].filter((name) => !this.declares(name)));
    return this;
  }

  /** Code in its language needs it, unless it has the assignment's classes and none that the adapter uses. */
  fits(sources: readonly SourceFile[], signature: Signature): boolean {
    const code = this.relativesIn(sources);
    const isStandard = wantedBy(signature).every((name) =>
      code.some((source) => declaresClass(source, name) || declaresFunction(source, name)),
    );
    return code.length > 0 && (!isStandard || this.usedIn(code).length > 0);
  }

  /** The file that declares each name that it uses. */
  offeredBy(
    sources: readonly SourceFile[],
    { fileNames = [] }: Signature,
    chosen?: SourceFile,
  ): Map<string, SourceFile> {
    const code = this.relativesIn(sources);
    return new Map(
      this.usedIn(code).flatMap((name) => {
        const holders = (chosen?.declares(name) ? [chosen] : code).filter((source) =>
          source.declares(name),
        );
        // A helper that several files define is no reason to refuse; a class is.
        const isClass = holders.some((source) => declaresClass(source, name));
        const holder =
          isClass || holders.length === 1
            ? onlyOne(holders, name, [byFileName([name, ...fileNames])])
            : undefined;
        return holder ? [[name, holder] as const] : [];
      }),
    );
  }

  private relativesIn(sources: readonly SourceFile[]): SourceFile[] {
    return sources.filter(({ runtime }) => runtime === this.runtime);
  }

  private usedIn(code: readonly SourceFile[]): string[] {
    const declared = code.flatMap(({ outline }) => outline.declarations.map(({ name }) => name));
    return [...new Set(declared)].filter((name) => this.uses.has(name));
  }
}

const NAME_NODES = [
  'identifier',
  'type_identifier',
  'property_identifier',
  'shorthand_property_identifier_pattern',
];
