import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { once } from '../../support/collections';
import { decodeText, type NamedFile } from '../../support/files';
import { MEGABYTE } from '../../support/limits';
import type { Language, Runtime } from '../language';
import { EMPTY_OUTLINE, type Outline } from './outline';
import { outlineSource } from './parse';

/** No hand-written source is this large, so such a file is not searched. */
const LARGEST_SOURCE = 4 * MEGABYTE;

/** A file of a submission, and what its text shows. Nothing in it is run. */
export class SourceFile implements NamedFile {
  /** Empty until `parse` has been called, and where the language has no grammar. */
  outline: Outline = EMPTY_OUTLINE;

  constructor(
    readonly file: string,
    readonly location: string,
    /** Undefined for a file that is not code. */
    readonly language: Language | undefined,
    /** It stands in for the file's own text. */
    private readonly rewritten?: string,
  ) {}

  get runtime(): Runtime | undefined {
    return this.language?.runtime;
  }

  isIn(...languages: string[]): boolean {
    return languages.includes(this.language?.name ?? '');
  }

  get stem(): string {
    return path.parse(this.file).name;
  }

  get isCompiled(): boolean {
    return this.language?.binary !== undefined;
  }

  readonly text = once(() => {
    if (this.rewritten !== undefined) return this.rewritten;
    if (this.isCompiled || statSync(this.location).size > LARGEST_SOURCE) return '';
    const bytes = readFileSync(this.location);
    // The toolchains take UTF-8 for UTF-8, however little of it there is to go by.
    return isUtf8(bytes) && !bytes.includes(0)
      ? new TextDecoder().decode(bytes)
      : decodeText(bytes);
  });

  /** Every word in it, those in comments and strings too. */
  readonly words = once(() => {
    const hyphenated = this.text().match(/[\p{L}\p{M}\p{N}_$-]+/gu) ?? [];
    return new Set(hyphenated.flatMap((word) => [word, ...word.split('-')]));
  });

  async parse(): Promise<this> {
    const { binary, grammar } = this.language ?? {};
    // A compiled file that is damaged declares nothing, and matters only if a class is then missing.
    if (binary) this.outline = await binary.outline(this.location).catch(() => EMPTY_OUTLINE);
    if (grammar) this.outline = await outlineSource(grammar, this.text());
    return this;
  }

  /** With the same outline. */
  withText(text: string): SourceFile {
    return Object.assign(new SourceFile(this.file, this.location, this.language, text), {
      outline: this.outline,
    });
  }

  declares(name: string): boolean {
    return this.outline.declarations.some((declaration) => declaration.name === name);
  }
}
