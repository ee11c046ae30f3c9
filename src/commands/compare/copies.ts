import path from 'node:path';
import type { Kata } from '../../katas/kata';
import { sourceAt } from '../../languages';
import { keyOf, type Scenario } from '../../model/scenario';
import { isHidden } from '../../scenarios/hidden';
import { isFolder, type NamedFile } from '../../support/files';
import { ownFiles } from '../../support/folders';
import { PACKAGE_ROOT } from '../../support/package';

const WORDS_IN_A_RUN = 8;
/** Code that has this share of an example's runs of words was not written afresh. */
const SHARE_OF_A_COPY = 0.85;
const LEAST_RUNS = 80;
/** Anybody may hit on a few of the obvious scenarios. */
const LEAST_COPIED_SCENARIOS = 10;

function runsIn({ file, location }: NamedFile): string[] {
  const source = sourceAt({ file, location });
  const code = source.language ? source.text().replace(/^\s*(#|\/\/|\/?\*|""").*/gm, '') : '';
  const words = code.match(/\w+|[^\w\s]/g) ?? [];
  return words.slice(WORDS_IN_A_RUN).map((_, at) => words.slice(at, at + WORDS_IN_A_RUN).join(' '));
}

/** Remarks on work that is a copy of what comes with kataref or the kata. It never changes a mark. */
export class Copies {
  private readonly examples: { file: string; runs: string[] }[];
  private readonly ownScenarios: Set<string>;

  constructor({ files: { examples } }: Kata, own: readonly Scenario[]) {
    const folder = path.join(PACKAGE_ROOT, examples ?? '');
    this.examples = (examples !== undefined && isFolder(folder) ? ownFiles(folder) : [])
      .map((one) => ({ file: `${examples}/${one.file}`, runs: runsIn(one) }))
      .filter(({ runs }) => runs.length >= LEAST_RUNS);
    this.ownScenarios = new Set(own.filter((one) => !isHidden(one)).map(keyOf));
  }

  remarksOn(files: readonly NamedFile[], scenarios: readonly Scenario[]): string[] {
    const theirs = new Set(this.examples.length > 0 ? files.flatMap(runsIn) : []);
    const original = this.examples.find(
      ({ runs }) => runs.filter((run) => theirs.has(run)).length >= SHARE_OF_A_COPY * runs.length,
    );
    const copied = new Set(scenarios.map(keyOf).filter((key) => this.ownScenarios.has(key))).size;
    const isMany = copied > 0 && copied >= Math.min(LEAST_COPIED_SCENARIOS, this.ownScenarios.size);
    return [
      ...(original ? [`The code is a copy of kataref's ${original.file}, or nearly.`] : []),
      ...(isMany
        ? [`${copied} of the ${scenarios.length} scenarios are copies of the kata's own.`]
        : []),
    ];
  }
}
