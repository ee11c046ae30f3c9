import path from 'node:path';
import { InputError } from '../support/errors';
import { foldersAbove, isClutter } from '../support/folders';
import { MEGABYTE } from '../support/limits';
import { formatNumber } from '../support/text';

/** The packages that are needed may be this many times the limits. */
const PACKAGE_FACTOR = 5;

export interface Listed {
  readonly name: string;
  readonly bytes: number;
  readonly isLink: boolean;
}

/** How much may be unpacked, over all the archives of one student or of one class. */
export class Allowance {
  private readonly left: { bytes: number; files: number };
  private packages: Allowance | undefined;

  constructor(
    private readonly limits: { readonly bytes: number; readonly files: number },
    private readonly isLeftOut = isClutter,
  ) {
    this.left = { ...limits };
  }

  get forPackages(): Allowance {
    const { bytes, files } = this.limits;
    return (this.packages ??= new Allowance({
      bytes: PACKAGE_FACTOR * bytes,
      files: PACKAGE_FACTOR * files,
    }));
  }

  /** What is refused costs nothing. */
  spend(items: readonly Pick<Listed, 'bytes'>[]): void {
    const bytes = this.left.bytes - items.reduce((sum, item) => sum + item.bytes, 0);
    const files = this.left.files - items.length;
    if (bytes >= 0 && files >= 0) return void Object.assign(this.left, { bytes, files });
    throw new InputError(
      `is refused: unpacked, it is over the limit of ${formatNumber(this.limits.files)} files or ${formatNumber(this.limits.bytes / MEGABYTE)} MB.`,
    );
  }

  /** People's own files, which are paid for here, and those in a node_modules. */
  sortOut<Item extends Listed>(contents: readonly Item[]): { own: Item[]; packaged: Item[] } {
    const environments = new Set(
      contents.flatMap(({ name }) => (name.endsWith('/pyvenv.cfg') ? path.dirname(name) : [])),
    );
    const clutterIn = ({ name }: Item) =>
      name.split('/').find((part) => part !== '.' && this.isLeftOut(part));
    const own = contents
      // Such a file is there only to keep its folder, which the code may write to.
      .map((item) => ({ ...item, name: item.name.replace(/\/\.(git)?keep$/, '/') }))
      .filter((item) => !item.isLink && clutterIn(item) === undefined)
      .filter(({ name }) => !foldersAbove(name).some((above) => environments.has(above)));
    this.spend(own);
    return { own, packaged: contents.filter((item) => clutterIn(item) === 'node_modules') };
  }
}
