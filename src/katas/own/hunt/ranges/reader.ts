import fc from 'fast-check';
import { is, itemsOf, partsOf, type Shapes, type Value } from '../../../../model/value';
import { once, remember } from '../../../../support/collections';
import { isRecord } from '../../../../support/json';
import { count, quote, suggest } from '../../../../support/text';
import type { Definition } from '../../definition';
import { isName } from '../../definition/call';
import type { KataFile, Path } from '../../definition/kata-file';
import { isClassName } from '../../definition/step-reader';
import { writeValue } from '../../values/write';
import {
  AS_MAP,
  AS_SET,
  AS_TUPLE,
  collectionRange,
  objectRange,
  orNull,
  rowRange,
  type Packing,
} from './compound';
import { MadeRange } from './made';
import { inside, type Place } from './place';
import type { Range } from './range';
import { choiceRange, numberRange } from './simple';
import { SimpleRangeReader } from './simple-reader';

const OF_ROWS = ['length', 'sorted', 'distinct'];
/** Each form of range, with the other keys that it may have. */
const OPTIONS: Record<string, string[]> = {
  text: [],
  list: OF_ROWS,
  tuple: OF_ROWS,
  set: ['length'],
  map: ['length'],
  make: [],
};
const USUAL_LENGTH = '0..8';
const MOST_ITEMS = 1_000;
/** An object that holds others of its kind gets about so many: in a chain, and in a tree. */
const MOST_LINKED = { inChain: 10, inTree: 60 };

export interface Ranges {
  /** By the name of the value that each is for. */
  readonly byName: ReadonlyMap<string, Range>;
  /** Those, at any depth, that the author's checks make. */
  readonly made: readonly { readonly name: string; readonly at: Path; readonly range: MadeRange }[];
  needsChecks(name: string): boolean;
}

export function readRanges(
  definition: Definition,
  examplesOf: (name: string) => Value[] = () => [],
  landmarks: readonly number[] = [],
): Ranges {
  const { file, steps } = definition;
  const inputs = [...new Set(steps.flatMap((step) => step.inputs))];
  const reader = new RangeReader(definition, landmarks);
  const entries = Object.entries(file.data.hunt ?? {}).map(([name, written]) => {
    if (!inputs.includes(name))
      file.refuse(
        ['hunt', name],
        `No wording sends a {${name}} to the code. ${suggest(name, inputs)}`,
      );
    return [
      name,
      reader.read(written, {
        path: ['hunt', name],
        copies: 1,
        examples: once(() => examplesOf(name)),
      }),
    ] as const;
  });
  return {
    byName: new Map(entries),
    made: [...reader.made.values()],
    needsChecks: (name) => hasMake(file.data.hunt?.[name]),
  };
}

function hasMake(written: unknown): boolean {
  if (typeof written !== 'object' || written === null) return false;
  return 'make' in written || Object.values(written).some(hasMake);
}

class RangeReader {
  readonly made = new Map<string, Ranges['made'][number]>();
  private readonly file: KataFile;
  private readonly objects: Shapes;
  private readonly simple: SimpleRangeReader;

  constructor(
    { file, objects }: Definition,
    private readonly landmarks: readonly number[],
  ) {
    this.file = file;
    this.objects = objects;
    this.simple = new SimpleRangeReader(file, objects);
  }

  private refuse(path: Path, cause: string): never {
    this.file.refuse(path, cause);
  }

  read(written: unknown, place: Place): Range {
    const { path, copies, smaller } = place;
    if (copies > MOST_ITEMS)
      this.refuse(path, `A value could have over ${MOST_ITEMS} items. Shorten the lists.`);
    if (smaller && written === smaller.name) return smaller.use(copies);
    if (typeof written === 'number') return choiceRange([this.simple.value(written, path)]);
    if (typeof written === 'string')
      return numberRange(this.simple.span(written, path), this.landmarks);
    if (Array.isArray(written)) return this.simple.choice(written, path);
    if (!isRecord(written)) this.simple.refuseAsRange(written, path);
    const form = this.formOf(written, path);
    const content = written[form];
    if (form === 'text') return this.simple.text(content, [...path, form], copies);
    if (form === 'make') return this.make(content, [...path, form]);
    if (Object.hasOwn(this.objects, form)) return this.object(form, content, place);
    const isRow = form === 'tuple' && Array.isArray(content) && Object.keys(written).length === 1;
    return isRow
      ? rowRange(this.parts(content, form, place), AS_TUPLE)
      : this.collection(form, written, place);
  }

  private formOf(written: Record<string, unknown>, path: Path): string {
    const forms = [...Object.keys(OPTIONS), ...Object.keys(this.objects)];
    const form = forms.find((one) => one in written);
    const keys = form === undefined ? forms : [form, ...(OPTIONS[form] ?? [])];
    for (const key of Object.keys(written).filter((one) => !keys.includes(one)))
      this.refuse(
        [...path, key],
        `A range has no key ${quote(key)}. ${suggest(key, keys)}${isClassName(key) ? ' For an object, list its members under "objects".' : ''}`,
      );
    return form ?? this.simple.refuseAsRange(written, path);
  }

  private parts(written: readonly unknown[], key: string, place: Place): Range[] {
    return written.map((part, at) => this.read(part, inside(place, [key, at], written.length, at)));
  }

  private make(name: unknown, at: Path): Range {
    if (typeof name !== 'string' || !isName(name))
      this.refuse(at, 'Write the name of a function in the checks, as in { make: a_maze }.');
    const refuse = (cause: string): never => this.refuse(at, cause);
    return remember(this.made, name, () => ({ name, at, range: new MadeRange(name, refuse) }))
      .range;
  }

  /** One that holds others of its kind is built up level by level, from one that holds none. */
  private object(name: string, written: unknown, place: Place): Range {
    const members = this.objects[name] ?? [];
    if (!Array.isArray(written) || written.length !== members.length)
      this.refuse(
        [...place.path, name],
        `${name} has ${count(members.length, 'member')}: ${members.join(', ')}. Give each a range, as in { ${name}: [${members.map(() => 'RANGE').join(', ')}] }.`,
      );
    let branches = 0;
    const holding = (inner: Range): Range => {
      branches = 0;
      const use = (copies: number): Range => (
        (branches += copies / place.copies / members.length),
        inner
      );
      return objectRange(
        name,
        members,
        this.parts(written, name, { ...place, smaller: { name, use } }),
      );
    };
    let whole = holding(choiceRange([null]));
    const inTree = Math.floor(Math.log(MOST_LINKED.inTree) / Math.log(branches));
    const levels = branches === 0 ? 1 : branches <= 1 ? MOST_LINKED.inChain : inTree;
    for (let level = 1; level < levels; level++)
      whole = holding(orNull(whole, branches <= 1 ? 4 : 2));
    return whole;
  }

  private collection(form: string, written: Record<string, unknown>, place: Place): Range {
    const { path, examples, smaller } = place;
    const { min, max, decimals } = this.simple.span(written.length ?? USUAL_LENGTH, [
      ...path,
      'length',
    ]);
    if (min < 0 || decimals > 0)
      this.refuse([...path, 'length'], 'A length is whole and not negative, as in 0..8.');
    for (const flag of ['sorted', 'distinct'])
      if (typeof (written[flag] ?? true) !== 'boolean')
        this.refuse([...path, flag], `Write ${flag}: true, or leave it out.`);
    const content = written[form];
    if (form === 'map' && (!Array.isArray(content) || content.length !== 2))
      this.refuse(
        path,
        'Write it as { map: [RANGE, RANGE] }, with a range for the keys and one for the values.',
      );
    const item =
      form === 'map'
        ? rowRange(this.parts(content as unknown[], form, inside(place, [], max)), AS_TUPLE)
        : this.read(content, inside(place, [form], max));
    const ofKey = (pair: Value): string => writeValue(partsOf(pair)[0] ?? null);
    const keyOf =
      form === 'map' ? ofKey : form === 'set' || written.distinct ? writeValue : undefined;
    const canTell = keyOf && !hasMake(content);
    if (
      canTell &&
      new Set(fc.sample(item.values, { seed: 0, numRuns: 20 * min + 100 }).map(keyOf)).size < min
    )
      this.refuse(
        path,
        `The range has fewer than ${min} different values. Widen it, or shorten the list.`,
      );
    const isTuple = once(
      () =>
        form === 'tuple' || (examples().length > 0 && examples().every((one) => is('tuple', one))),
    );
    // Among the children of a tree, null stands for no child.
    const isOfChildren = smaller !== undefined && content === smaller.name;
    const asRow: Packing = {
      pack(all) {
        const row = isOfChildren ? all.filter((child) => child !== null) : all;
        return isTuple() ? { tuple: row } : row;
      },
      unpack: itemsOf,
    };
    const terms = {
      least: isOfChildren ? 0 : min,
      most: max,
      isSorted: written.sorted === true,
      keyOf,
    };
    return collectionRange(item, terms, form === 'map' ? AS_MAP : form === 'set' ? AS_SET : asRow);
  }
}
