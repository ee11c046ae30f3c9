import path from 'node:path';
import { groupBy } from '../../../support/collections';
import type { Scoping } from '../../language';
import { preferred } from '../ranking';
import type { SourceFile } from '../source-file';
import type { FileMap, Import, Mention, Part } from './parts';

/** What a mention means. Where the text alone cannot tell, it is not sure, and may have both meanings. */
export interface Meaning {
  /** The code's own parts that it leads to. */
  readonly own: readonly Part[];
  /** Its full name, if it comes from outside the code. */
  readonly foreign?: readonly string[];
  readonly isSure: boolean;
}

const NOTHING: Meaning = { own: [], isSure: true };
const SELF = /^(self|this|cls|super|exports|module)$/;

/** One file may hand on what it has imported, and two may do so to each other. */
const MOST_IMPORTS_FOLLOWED = 5;

/** Tells the code's own names from those of libraries, by its scopes and its imports. */
export class CodeGraph {
  readonly parts: readonly Part[];
  private readonly methods: Map<string, Part[]>;
  private readonly classes: Map<string, Part[]>;

  constructor(readonly files: readonly FileMap[]) {
    this.parts = files.flatMap(({ script }) => script.all);
    const named = (isWanted: (part: Part) => boolean) =>
      groupBy(this.parts.filter(isWanted), ({ name }) => name);
    this.methods = named(
      ({ kind, parent, isMember }) => isMember || (kind === 'function' && parent?.kind === 'class'),
    );
    this.classes = named(({ kind }) => kind === 'class');
  }

  meaningOf(mention: Mention, part: Part): Meaning {
    const { path, args } = mention;
    const [root = '', ...members] = path;
    const owner = part.scopes.find(({ kind }) => kind === 'class');
    if (root === '') return this.ofMember(mention, part, members.length === 1 ? mention.type : '');
    if (SELF.test(root)) {
      const type =
        members.length === 1
          ? owner?.name
          : members.length === 2
            ? owner?.variables.get(members[0] ?? '')
            : '';
      // What an ancestor does is no call of the method that asks for it.
      return members.length === 0
        ? NOTHING
        : this.ofMember(mention, part, root === 'super' ? '' : type);
    }
    const { hasGlobalNames } = scopingOf(part);
    const scopes = part.scopes.filter(
      (scope) => scope === part || scope.kind !== 'class' || hasGlobalNames,
    );
    for (const scope of scopes) {
      const named = this.fitting(
        scope.children.filter(({ name }) => name === root),
        mention,
      );
      const mayBeVariable = !hasGlobalNames || args === undefined || members.length > 0;
      const type = mayBeVariable ? scope.variables.get(root) : undefined;
      if (type !== undefined && !named.some(({ kind }) => kind !== 'variable'))
        return joined(
          { own: named, isSure: true },
          members.length > 0
            ? this.ofMember(mention, part, members.length === 1 ? type : '')
            : NOTHING,
        );
      if (named.length > 0) return this.through(named, mention);
    }
    const elsewhere = this.fitting(this.visibleFrom(part, root), mention);
    return elsewhere.length > 0
      ? this.through(elsewhere, mention)
      : { own: [], foreign: path, isSure: true };
  }

  /** The file of the code's own that an import names, if it names one. */
  fileOf({ imported, source }: Part): FileMap | undefined {
    return (
      imported &&
      (this.fileCalled(imported.module.at(-1), source) ?? this.submoduleOf(imported, source))
    );
  }

  /** The modules whose names a part can use without naming the module. */
  modulesOpenTo(part: Part): Part[] {
    return part.scopes.flatMap(({ children }) => children.filter(({ name }) => name === '*'));
  }

  /** `named` are what the first name of the mention stands for. */
  private through(named: readonly Part[], mention: Mention, followed = 0): Meaning {
    const [first] = named as [Part];
    const members = mention.path.slice(1);
    const { imported } = first;
    if (!imported) {
      const meaning = {
        own: named,
        isSure:
          named.filter(({ kind }) => kind === 'function').length < 2 ||
          !scopingOf(first).hasGlobalNames,
      };
      const isStatic = first.kind === 'class' && members.length === 1;
      return members.length === 0
        ? meaning
        : joined(meaning, this.ofMember(mention, first, isStatic ? first.name : ''));
    }
    const file = this.fileOf(first);
    const taken = imported.member === undefined ? [] : [imported.member];
    if (!file)
      return { own: [first], foreign: [...imported.module, ...taken, ...members], isSure: true };
    const isMemberTheFile = file !== this.fileCalled(imported.module.at(-1), first.source);
    const path =
      isMemberTheFile && !scopingOf(first).hasGlobalNames ? members : [...taken, ...members];
    const classes = file.script.children.filter(({ kind }) => kind === 'class');
    const inside = [file.script, ...classes]
      .map(({ children }) => children.filter(({ name }) => name === path[0]))
      .find(({ length }) => length > 0);
    const meaning = { own: [first, file.script], isSure: true };
    return inside && followed < MOST_IMPORTS_FOLLOWED
      ? joined(meaning, this.through(inside, { ...mention, path }, followed + 1))
      : meaning;
  }

  /** The last name of a mention is a member of a value. `type` is what is known of that value. */
  private ofMember({ path, args }: Mention, part: Part, type = ''): Meaning {
    // There a field may have the name of a method.
    if (args === undefined && scopingOf(part).hasGlobalNames) return NOTHING;
    const name = path.at(-1) ?? '';
    const all = (this.methods.get(name) ?? []).filter((method) => takes(method, args));
    const foreign = args === undefined ? undefined : [name];
    const words = type.match(/[\p{L}_][\p{L}\d_-]*/gu) ?? [];
    if (words.length === 1 && this.classes.has(type.replace(/\W/g, ''))) {
      const own = all.filter(({ parent }) => parent?.name === words[0]);
      if (own.length > 0) return { own, isSure: own.length === 1 };
      return { own: all, foreign: all.length > 0 ? undefined : foreign, isSure: false };
    }
    const isOwnWord = (word: string): boolean =>
      this.parts.some((one) => one.name === word && one.kind !== 'import');
    const isForeign =
      words.length > 0 && !words.some(isOwnWord) && !words.some((word) => SELF.test(word));
    return isForeign || all.length === 0
      ? { own: [], foreign, isSure: true }
      : { own: all, foreign, isSure: false };
  }

  /** Where functions of one name are told apart by their parameters, only those that take the arguments. */
  private fitting(named: readonly Part[], { path, args }: Mention): Part[] {
    const [first] = named;
    if (!first || !scopingOf(first).hasGlobalNames) return [...named];
    const isCalled = path.length === 1 && args !== undefined;
    const classes = named.filter(({ kind }) => kind === 'class');
    // A constructor has the name of its class, and only a call means that.
    const candidates = named.filter(
      (one) =>
        one.kind !== 'function' ||
        (one.parent?.name !== one.name &&
          (isCalled ? takes(one, args) : one.parent?.kind !== 'class')),
    );
    return classes.length > 0 ? classes : candidates;
  }

  private visibleFrom(part: Part, name: string): Part[] {
    const opened = this.modulesOpenTo(part).flatMap((one) => this.fileOf(one) ?? []);
    const { hasGlobalNames } = scopingOf(part);
    const files = hasGlobalNames ? this.files : opened;
    const tops = files.flatMap(({ script }) =>
      script.children.filter(
        (one) => one.name === name && (one.kind !== 'import' || !hasGlobalNames),
      ),
    );
    // A method may be inherited, or be imported from its class.
    const found = tops.length > 0 || !hasGlobalNames ? tops : (this.methods.get(name) ?? []);
    const [nearest] = preferred(found, [
      ({ source }) => Number(!source.declares('main')),
      ({ source }) => Number(path.dirname(source.file) === path.dirname(part.source.file)),
    ]);
    return found.filter(({ source }) => source === nearest?.source);
  }

  private fileCalled(name: string | undefined, from: SourceFile): FileMap | undefined {
    const isCalledSo = ({ source }: FileMap): boolean =>
      source !== from &&
      (/^(__init__|index)$/.test(source.stem)
        ? path.basename(path.dirname(source.file)) === name
        : [source.stem, path.basename(source.file)].includes(name ?? ''));
    return preferred(this.files.filter(isCalledSo), [
      ({ source }) => Number(path.dirname(source.file) === path.dirname(from.file)),
    ])[0];
  }

  /** As in `from package import module`. */
  private submoduleOf({ module, member }: Import, from: SourceFile): FileMap | undefined {
    const file = this.fileCalled(member, from);
    const folder = file && path.basename(path.dirname(file.source.file));
    return module.length === 0 ||
      folder === module.at(-1) ||
      file?.source.outline.declarations[0]?.package === module.join('.')
      ? file
      : undefined;
  }
}

function scopingOf({ source }: Part): Pick<Scoping, 'hasGlobalNames'> {
  return source.language?.grammar?.scoping ?? { hasGlobalNames: false };
}

function takes({ arity: [least, most] }: Part, args: number | undefined): boolean {
  return args === undefined || Number.isNaN(args) || (args >= least && args <= most);
}

function joined(one: Meaning, other: Meaning): Meaning {
  return {
    own: [...one.own, ...other.own],
    foreign: other.foreign,
    isSure: one.isSure && other.isSure,
  };
}
