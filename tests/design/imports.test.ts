import { readdirSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { inRepo, read } from '../support/kataref';

const FILES = readdirSync(inRepo('src'), { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.tsx?$/.test(file),
);

const importsOf = (file) =>
  ts
    .preProcessFile(read(inRepo('src', file)))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => path.join(path.dirname(file), fileName).replace(/\.js$/, ''));

it('no two files import each other', () => {
  const imports = new Map(FILES.map((file) => [file.replace(/\.tsx?$/, ''), importsOf(file)]));
  const mutual = [...imports].flatMap(([file, others]) =>
    others.filter((other) => imports.get(other)?.includes(file)).map((other) => [file, other]),
  );
  expect(imports.get('cli/main')).toContain('cli/run');
  expect(mutual).toEqual([]);
});

it('nothing outside the katas and their own commands imports a kata', () => {
  const OWN_COMMANDS = /^(katas\/|web\/board\/|cli\/(board|convert|play|serve|simulate)\.ts)/;
  const leaks = FILES.filter((file) => !OWN_COMMANDS.test(file)).filter((file) =>
    importsOf(file).some((other) =>
      /^katas\/(tennis|volleyball|mancala|kalaha|tictactoe)/.test(other),
    ),
  );
  expect(leaks).toEqual([]);
});
