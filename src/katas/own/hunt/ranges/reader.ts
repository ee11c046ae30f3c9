import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { is, itemsOf, partsOf, type Shapes, type Value } from '../../../../model/value';
import { once, remember } from '../../../../support/collections';
import { messageOf } from '../../../../support/errors';
import { isRecord } from '../../../../support/json';
import { LIMITS } from '../../../../support/limits';
import { count, formatNumber, quote, show, suggest } from '../../../../support/text';
import type { Definition } from '../../definition';
import { isName } from '../../definition/call';
import type { KataFile, Path } from '../../definition/kata-file';
import { isClassName } from '../../definition/step-reader';
import { readCell, readValue } from '../../values/read';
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
import type { Range } from './range';
import { choiceRange, numberRange, textRange, type Span } from './simple';

const SPAN = /^(-?\d+(?:\.(\d+))?) ?\.\. ?(-?\d+(?:\.(\d+))?)$/;
const FORMS =
  'Write 1..500, 0.0..1.0, [one, other], { text: "[a-z]{0,6}" }, { list: RANGE, length: 0..8 } or { tuple: [RANGE, RANGE] }. docs/kata-reference.md has more.';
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
const SAMPLES = 10;
const SAMPLING_MILLISECONDS = 2_000;
const LEAST_DECIMALS = 2;
/** An object that holds others of its kind gets about so many: in a chain, and in a tree. */
const MOST_LINKED = { inChain: 10, inTree: 60 };

export interface Ranges {
  /** By the name of the value that each is for. */
  readonly byName: ReadonlyMap<string, Range>;
  /** Those, at any depth, that the author's checks make. */
  readonly made: readonly { readonly name: string; readonly at: Path; readonly range: MadeRange }[];
  needsChecks(name: string): boolean;
}

/** Where in a range one part of it stands. */
interface Place {
  readonly path: Path;
  /** How many values of this part one whole value may hold. */
  readonly copies: number;
  /** What the kata's scenarios have in this place. */
  readonly examples: () => Value[];
  /** Inside an object: the range that its own name stands for. */
  readonly smaller?: { readonly name: string; use(copies: number): Range };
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

/** The place of the items of a collection or, with `at`, of one part of a row. */
function inside(place: Place, keys: Path, copies: number, at?: number): Place {
  const partsIn = (example: Value): Value[] => {
    const parts = AS_MAP.unpack(example) ?? partsOf(example);
    return at === undefined ? parts : parts.slice(at, at + 1);
  };
  return {
    ...place,
    path: [...place.path, ...keys],
    copies: place.copies * Math.max(1, copies),
    examples: once(() => place.examples().flatMap(partsIn)),
  };
}

class RangeReader {
  readonly made = new Map<string, Ranges['made'][number]>();
  private readonly file: KataFile;
  private readonly objects: Shapes;

  constructor(
    { file, objects }: Definition,
    private readonly landmarks: readonly number[],
  ) {
    this.file = file;
    this.objects = objects;
  }

  private refuse(path: Path, cause: string): never {
    this.file.refuse(path, cause);
  }

  read(written: unknown, place: Place): Range {
    const { path, copies, smaller } = place;
    if (copies > MOST_ITEMS)
      this.refuse(path, `A value could have over ${MOST_ITEMS} items. Shorten the lists.`);
    if (smaller && written === smaller.name) return smaller.use(copies);
    if (typeof written === 'number') return choiceRange([this.value(written, path)]);
    if (typeof written === 'string') return numberRange(this.span(written, path), this.landmarks);
    if (Array.isArray(written)) return this.choice(written, path);
    if (!isRecord(written)) this.refuse(path, `${show(written)} is not a range. ${FORMS}`);
    const form = this.formOf(written, path);
    const content = written[form];
    if (form === 'text') return this.text(content, [...path, form], copies);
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
    return form ?? this.refuse(path, `${show(written)} is not a range. ${FORMS}`);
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

  private span(written: unknown, path: Path): Span {
    if (typeof written === 'string' && Object.hasOwn(this.objects, written))
      this.refuse(
        path,
        `Give each member of ${written} a range, as in { ${written}: [RANGE, RANGE] }.`,
      );
    const text = typeof written === 'number' ? `${written}..${written}` : String(written).trim();
    const [, least, leastDecimals = '', most, mostDecimals = ''] =
      SPAN.exec(text) ?? this.refuse(path, `${show(written)} is not a range. ${FORMS}`);
    const writtenDecimals = Math.max(leastDecimals.length, mostDecimals.length);
    const decimals = writtenDecimals && Math.max(LEAST_DECIMALS, writtenDecimals);
    const [min = 0, max = 0] = [least, most].map((end) => Math.round(Number(end) * 10 ** decimals));
    if (min > max) this.refuse(path, `${text} is empty. Put the smaller end first.`);
    if (Math.max(-min, max) > 1e15) this.refuse(path, `${text} has over 15 digits. Narrow it.`);
    return { min, max, decimals };
  }

  private choice(choices: unknown[], path: Path): Range {
    if (choices.length === 0)
      this.refuse(path, 'There is nothing to choose from. List some values.');
    const span = choices.find((one) => typeof one === 'string' && SPAN.test(one));
    if (span !== undefined)
      this.refuse(
        path,
        `A [list] is a choice of plain values. For a list of numbers, write { list: ${span as string} }.`,
      );
    return choiceRange(choices.map((one, at) => this.value(one, [...path, at])));
  }

  /** A value means here what it means in a scenario. */
  private value(written: unknown, path: Path): Value {
    if (Array.isArray(written)) return written.map((item, at) => this.value(item, [...path, at]));
    if (isRecord(written))
      return {
        map: Object.entries(written).map(([key, item]) => [key, this.value(item, [...path, key])]),
      };
    const unquoted = this.file.unquotedAt(path);
    if (!unquoted || unquoted === '~') return written as Value;
    const isObject = Object.hasOwn(this.objects, /^(.*?)\(/.exec(unquoted)?.[1] ?? '');
    try {
      return isObject
        ? readValue(unquoted, { objects: this.objects })
        : readCell(unquoted, this.objects);
    } catch (error) {
      const advice = isObject
        ? ' In a [list] YAML cuts at every comma, so put each object on a line that begins with a dash.'
        : '';
      this.refuse(path, `${messageOf(error)}${advice}`);
    }
  }

  private text(pattern: unknown, path: Path, copies: number): Range {
    if (typeof pattern !== 'string')
      this.refuse(path, 'Put the pattern in quotes, as in { text: "[a-z]{0,6}" }.');
    const tooLong = `A value could have over ${formatNumber(LIMITS.stepCharacters)} characters. Shorten the text.`;
    if (/\{\d*,?\d{5}/.test(pattern)) this.refuse(path, tooLong);
    let texts: Range;
    let samples: string[];
    try {
      texts = textRange(new RegExp(`^(?:${pattern.replace(/^\^|(?<!\\)\$$/g, '')})$`));
      // fast-check would look for ever for a text that nothing matches.
      const sample = () => fc.sample(texts.values, { seed: 0, numRuns: SAMPLES });
      samples = runInNewContext(
        'sample()',
        { sample },
        { timeout: SAMPLING_MILLISECONDS },
      ) as string[];
    } catch (error) {
      const cause = error instanceof Error && !('code' in error) ? error.message : 'none was found';
      this.refuse(path, `Text cannot be made from this pattern (${cause}). Write a simpler one.`);
    }
    return samples.some(({ length }) => length * copies > LIMITS.stepCharacters)
      ? this.refuse(path, tooLong)
      : texts;
  }

  private collection(form: string, written: Record<string, unknown>, place: Place): Range {
    const { path, examples, smaller } = place;
    const { min, max, decimals } = this.span(written.length ?? USUAL_LENGTH, [...path, 'length']);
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
