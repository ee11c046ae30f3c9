import { NotFoundError } from '../execution/process/launch';
import { wantedBy, type Result } from '../execution/protocol';
import type { Source, SourceInstruction } from '../execution/source-host';
import { likeliest } from '../languages/source/ranking';
import type { SourceFile } from '../languages/source/source-file';
import { CodeGraph } from '../languages/source/usage/code-graph';
import { inspect } from '../languages/source/usage/inspect';
import { mapSource } from '../languages/source/usage/map-source';
import type { FileMap } from '../languages/source/usage/parts';
import { Reach } from '../languages/source/usage/reach';
import { once } from '../support/collections';
import type { Json } from '../support/json';
import { looseName } from '../support/text';
import type { Gathered } from './gather';
import { withGivenFiles } from './given-files';
import type { Code, HostOptions } from './open';
import { filesOf, readSources, startsAmong } from './starts';

/** The text of somebody's code, for the rules about it. It is read only when one is checked. */
export class SubmittedSource implements Source {
  needsPerson = false;

  constructor(
    private readonly code: Code,
    private readonly options: HostOptions,
  ) {}

  async answer(instruction: SourceInstruction): Promise<Result> {
    const read = await this.read();
    if (typeof read === 'string') return this.leaveToPerson(read);
    const { starts, graph } = read;
    const rule = instruction[0] === 'inspect' ? instruction[1] : undefined;
    const reach = new Reach(
      graph,
      starts,
      rule ?? { subject: 'code', names: wantedBy(this.options.signature) },
    );
    if (!rule) return { value: reach.files.map(({ source }) => source.text()).join('\n') };
    const unread = reach.files.find(({ unreadableAt }) => unreadableAt !== undefined);
    if (unread) return this.leaveToPerson(describeUnread(unread));
    if (reach.roots.length === 0) {
      const [name = 'code'] = rule.names;
      const words = reach.files.flatMap(({ source }) => [...source.words()].map(looseName));
      return rule.names.some((one) => words.includes(looseName(one)))
        ? this.leaveToPerson(`kataref cannot tell where ${name} is written.`)
        : { missing: `There is no ${name}.` };
    }
    return { value: inspect(reach, rule) as unknown as Json };
  }

  private leaveToPerson(why: string): Result {
    this.needsPerson = true;
    return { missing: `${why} So a person must look at whether the code keeps this rule.` };
  }

  /** Gives the reason where there is nothing to read. */
  private readonly read = once(async () => {
    const { code, options } = this;
    if ('command' in code) return 'kataref cannot read the source of a command.';
    let gathered: Gathered;
    let sources: SourceFile[];
    try {
      gathered = await withGivenFiles(code, options);
      const own = gathered.entries.filter(({ isGiven }) => !isGiven);
      sources = await readSources({ entries: own });
    } catch (error) {
      if (!(error instanceof NotFoundError)) throw error;
      return error.message;
    }
    const starts = startsAmong(sources, gathered.chosen, options.signature);
    const files = filesOf(starts);
    if (files.length === 0) return 'kataref cannot tell which file holds the source of the code.';
    const others = likeliest(
      sources.filter(({ runtime }) => files.some((file) => file.runtime === runtime)),
    );
    const maps = await Promise.all([...new Set([...files, ...others])].map(mapSource));
    return { starts, graph: new CodeGraph(maps) };
  });
}

/** The code may well be right, and only newer than our grammar. */
function describeUnread({ source, unreadableAt }: FileMap): string {
  return source.language?.grammar
    ? `kataref's parser cannot read ${source.file}:${unreadableAt}, which need not be a fault in the code.`
    : `kataref has no parser for ${source.file}.`;
}
