import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SourceFile } from '../src/hosts/submission/source-file';
import type { Comparison } from '../src/judge/compare/comparison';
import { mutantsOf } from '../src/katas/own/mutants';
import { kataref, report, ROOT, SCRATCH, write } from './measure';

const NEAR = 2;
const BOWLING = 'examples/own-katas/bowling';
const BUILT_IN = ['mancala', 'tennis', 'volleyball', 'tictactoe'];

/** Each row of the figures, with the katas and the folders of its right solutions. */
const ROWS: Record<string, [kata: string, folder: string][]> = {
  ...Object.fromEntries(
    ['python', 'java', 'typescript'].map((language) => [
      language,
      BUILT_IN.map((kata): [string, string] => [kata, `examples/${kata}/${language}`]),
    ]),
  ),
  bowling: [
    [BOWLING, `${BOWLING}/solution`],
    [BOWLING, 'examples/own-katas/submissions/bowling'],
    [BOWLING, 'examples/own-katas/submissions/bowling-java'],
  ],
};

/** Hands in each mutant of a solution as a student. For those that are caught and not named, says where the first block is. */
async function blocksFor(kata: string, folder: string): Promise<('near' | 'far' | 'none')[]> {
  const [file = ''] = readdirSync(path.join(ROOT, folder));
  const source = await new SourceFile(file, path.join(ROOT, folder, file)).parse();
  const right = source.text().split('\n');
  const name = folder.replaceAll('/', '-');
  const changed = (await mutantsOf([source])).map((mutant, at) => {
    const { text } = mutant.apply(undefined) ?? { text: '' };
    if (process.env.FAST && require('fs').existsSync(`/tmp/mut/hang/${name}-${at}`)) return 0;
    write(`${name}/${at}/${file}`, text);
    if (process.env.KEEP)
      require('fs').cpSync(path.join(SCRATCH, name, `${at}`), `/tmp/mut/${name}/${at}`, {
        recursive: true,
      });
    return 1 + text.split('\n').findIndex((line, index) => line !== right[index]);
  });
  const out = path.join(SCRATCH, `${name}-report`);
  kataref(['compare', kata, path.join(SCRATCH, name), '--out', out, '--timeout', '0.5'], 0, 1);
  const { implementations } = JSON.parse(readFileSync(`${out}/results.json`, 'utf8')) as Comparison;
  return implementations.flatMap(({ name: at, findings }) => {
    if (process.env.KEEP && findings.some((f) => /timed-out|crashed/.test(f.title))) {
      require('fs').mkdirSync('/tmp/mut/hang', { recursive: true });
      require('fs').writeFileSync(`/tmp/mut/hang/${name}-${at}`, '');
    }
    if (findings.length === 0 || findings.some(({ mistake }) => mistake)) return [];
    const line = changed[Number(at)] ?? 0;
    const [block] = findings.flatMap(({ where = [] }) => where);
    const outcome = !block
      ? 'none'
      : block.from - NEAR <= line && line <= block.to + NEAR
        ? 'near'
        : 'far';
    if (process.env.KEEP && outcome !== 'near')
      console.log(
        outcome,
        at,
        `L${line}`,
        readFileSync(`/tmp/mut/${name}/${at}/${file}`, 'utf8')
          .split('\n')
          [line - 1].trim()
          .slice(0, 50),
        '=>',
        findings
          .map(
            (f) =>
              `${(f.where ?? []).map((w) => `${w.from}-${w.to}`)}${f.evidence?.includes('changed') ? 'L' : f.evidence?.includes('other way') ? 'P' : f.evidence?.includes('ran') ? 'C' : (f.evidence?.[4] ?? '-')}${f.evidence?.match(/\[.*/)?.[0] ?? ''}`,
          )
          .join(' | '),
      );
    return outcome;
  });
}

export async function benchmarkLines(): Promise<void> {
  for (const [row, solutions] of Object.entries(ROWS)) {
    if (process.env.ROW && !process.env.ROW.includes(row)) continue;
    const all: string[] = [];
    for (const [kata, folder] of solutions) {
      const got = await blocksFor(kata, folder);
      all.push(...got);
      if (process.env.KEEP)
        console.log(
          '##',
          folder,
          got.length,
          got.filter((o) => o === 'far').length,
          got.filter((o) => o === 'none').length,
        );
    }
    const share = (outcome: string) => all.filter((one) => one === outcome).length / all.length;
    report(
      `${row}, ${all.length} mutants: the first block is missing or wrong`,
      1 - share('near'),
      0.2,
    );
    report(`${row}: it is wrong`, share('far'), 0.099);
  }
}
