import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Comparison } from '../src/commands/compare/comparison';
import { mutantsOf } from '../src/katas/own/mutants';
import { readSource } from '../src/languages';
import { kataref, report, ROOT, SCRATCH, write } from './measure';

const NEAR = 2;
const BUILT_IN = ['mancala', 'tennis', 'volleyball', 'tictactoe'];
const OWN = 'examples/own-katas';

type Solution = [kata: string, folder: string];

const inLanguage = (language: string) =>
  BUILT_IN.map((kata): Solution => [kata, `examples/${kata}/${language}`]);

const ofOwn = (kata: string, ...submissions: string[]) =>
  [`${kata}/solution`, ...submissions.map((name) => `submissions/${name}`)].map(
    (folder): Solution => [`${OWN}/${kata}`, `${OWN}/${folder}`],
  );

const ROWS = {
  Python: inLanguage('python'),
  Java: inLanguage('java'),
  TypeScript: inLanguage('typescript'),
  bowling: ofOwn('bowling', 'bowling', 'bowling-java'),
  lists: ofOwn('lists', 'lists'),
};

const TARGETS = { notRight: 0.2, wrong: 0.099 };
/** docs/causes.md marks these as missed. The limits keep them from getting worse. */
const MISSED: Record<string, Partial<typeof TARGETS>> = {
  Java: { wrong: 0.11 },
  bowling: { notRight: 0.21 },
};

/** Hands in each mutant of a solution as a student. For those that are caught and not named, says where the first block is. */
async function blocksFor([kata, folder]: Solution): Promise<('near' | 'far' | 'none')[]> {
  const [file = ''] = readdirSync(path.join(ROOT, folder));
  const source = await readSource({ file, location: path.join(ROOT, folder, file) });
  const right = source.text().split('\n');
  const name = folder.replaceAll('/', '-');
  const changed = (await mutantsOf([source])).map((mutant, at) => {
    const { text = '' } = mutant.apply(undefined) ?? {};
    write(`${name}/${at}/${file}`, text);
    return 1 + text.split('\n').findIndex((line, index) => line !== right[index]);
  });
  const out = path.join(SCRATCH, `${name}-report`);
  kataref(['compare', kata, path.join(SCRATCH, name), '--out', out, '--timeout', '0.5'], 0, 1);
  const { implementations } = JSON.parse(readFileSync(`${out}/results.json`, 'utf8')) as Comparison;
  return implementations.flatMap(({ name: at, findings }) => {
    if (findings.length === 0 || findings.some(({ mistake }) => mistake)) return [];
    const line = changed[Number(at)] ?? 0;
    const [block] = findings.flatMap(({ where = [] }) => where);
    if (!block) return 'none';
    return block.from - NEAR <= line && line <= block.to + NEAR ? 'near' : 'far';
  });
}

export async function benchmarkLines(only: string[]): Promise<void> {
  for (const [row, solutions] of Object.entries(ROWS)) {
    if (only.length > 0 && !only.includes(row)) continue;
    const all: string[] = [];
    for (const solution of solutions) all.push(...(await blocksFor(solution)));
    const most = { ...TARGETS, ...MISSED[row] };
    const share = (outcome: string) => all.filter((one) => one === outcome).length / all.length;
    report(
      `${row}, ${all.length} mutants: the first block is wrong or missing`,
      1 - share('near'),
      most.notRight,
    );
    report(`${row}: it is wrong`, share('far'), most.wrong);
  }
}
