import path from 'node:path';
import { claimName } from '../support/claim-name';
import { remember } from '../support/collections';
import { fileKeyOf, storable } from '../support/platform';

/** Gives each path in an archive a place of its own on this disk, which may refuse a name or take two for one. */
export class DiskNames {
  private readonly given = new Map<string, string>();
  private readonly taken = new Set<string>();

  /** A folder keeps its last slash. */
  of(name: string): string {
    const parts = name.split('/').filter((part) => part !== '' && part !== '.');
    const location = parts.reduce((folder, part) => this.placeIn(folder, part), '.');
    return name.endsWith('/') ? `${location}/` : location;
  }

  private placeIn(folder: string, wanted: string): string {
    return remember(this.given, `${folder}/${wanted}`, () => {
      const { name, ext } = path.posix.parse(storable(wanted));
      const keyOf = (one: string): string => fileKeyOf(`${folder}/${one}`);
      return path.posix.join(folder, claimName(name, this.taken, { ending: ext, keyOf }));
    });
  }
}
