import path from 'node:path';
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
      let place = path.posix.join(folder, name + ext);
      for (let copy = 2; this.taken.has(fileKeyOf(place)); copy++)
        place = path.posix.join(folder, `${name} (${copy})${ext}`);
      this.taken.add(fileKeyOf(place));
      return place;
    });
  }
}
