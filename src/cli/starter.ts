import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Referee } from '../judge/referee';
import { deliveryOf } from '../judge/subject/delivery';
import type { Kata } from '../katas/kata';
import { folderOf } from '../katas/kata-files';
import { completionsOf } from '../reports/completions';
import { InputError } from '../support/errors';
import { isFolder } from '../support/files';
import { PACKAGE_ROOT } from '../support/package';
import type { NewFiles } from './write-new';

/** An address or a tarball. A bare name would install whoever owns it on a registry, and a/b.tgz on GitHub. */
const SOURCE_PATTERNS = ['git+*://*', 'https://*', 'github:*', './*.tgz', '../*.tgz', '/*.tgz'];

/** The workflow's shell tests the same patterns again, for a source that comes from a variable. */
function isSource(source: string): boolean {
  const matches = (pattern: string): boolean =>
    new RegExp(`^${pattern.replace(/[+.]/g, '\\$&').replaceAll('*', '.*')}$`).test(source);
  return /^[\w@:/.#+=~%-]+$/.test(source) && SOURCE_PATTERNS.some(matches);
}

function filesIn(...parts: string[]): [string, string][] {
  const folder = path.join(...parts);
  if (!isFolder(folder))
    throw new InputError(`There is no starter in ${path.basename(folder)} for this kata.`);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => [name, readFileSync(path.join(folder, name), 'utf8')]);
}

/** They stand apart, since cmd.exe has no comment that can follow a command. */
export type Suggestion = readonly [purpose: string, command: string];

/** A new project: its files, and the first commands to run in it. */
export interface Starter {
  readonly files: NewFiles;
  readonly commands: readonly Suggestion[];
}

export async function starterOf(
  kata: Kata,
  language: string | undefined,
  source: string | undefined,
): Promise<Starter> {
  const glue: [string, string][] = [
    [`${kata.name}.steps.ts`, completionsOf(await Referee.of(kata))],
    ...filesIn(PACKAGE_ROOT, 'steps').filter(([name]) => name === 'parameter-types.ts'),
  ];
  return {
    commands: nextCommands(kata),
    files: [
      ...(deliveryOf(kata).isCode ? filesIn(folderOf(kata, 'starters'), language ?? '') : []),
      ...filesIn(folderOf(kata, 'starters')),
      ['README.md', readme(kata)],
      workflowFile(workflowSteps(kata), source),
      ...editorFiles(glue),
    ],
  };
}

export function editorFiles(glue: readonly [string, string][]): NewFiles {
  const settings = {
    'cucumber.features': ['**/*.feature'],
    'cucumber.glue': ['.vscode/steps/*.ts'],
  };
  return [
    ['.vscode/settings.json', `${JSON.stringify(settings, null, 2)}\n`],
    ['.vscode/extensions.json', '{ "recommendations": ["CucumberOpen.cucumber-official"] }\n'],
    ...glue.map(([name, text]): [string, string] => [
      `.vscode/steps/${name}`,
      `// @ts-nocheck\n// For the editor's step completion. It is never run.\n${text}`,
    ]),
  ];
}

const implOf = (kata: Kata): string => deliveryOf(kata).example;

function nextCommands(kata: Kata): Suggestion[] {
  const { name } = kata;
  return [
    [
      'Run your scenarios on your code, at every save',
      `kataref run ${name} . --impl ${implOf(kata)} --watch`,
    ],
    ['See whether your scenarios are right, and what they miss', `kataref check ${name} .`],
    [
      'Look for faults that none of your scenarios finds',
      `kataref hunt ${name} --impl ${implOf(kata)}`,
    ],
  ];
}

/** It reads the same in a terminal and as Markdown. */
export function describeCommands(commands: readonly Suggestion[]): string {
  return commands.map(([purpose, command]) => `${purpose}:\n\n    ${command}`).join('\n\n');
}

function readme(kata: Kata): string {
  return `# ${kata.name}

${deliveryOf(kata).firstStep}

${describeCommands(nextCommands(kata))}

\`kataref steps ${kata.name}\` lists what a scenario can say. \`kataref run ${kata.name} --impl ${implOf(kata)}\` uses the
bundled suite, which covers every rule. [RULES.md](RULES.md) has the rules.
`;
}

function workflowSteps(kata: Kata): string[] {
  const run = `- run: kataref run ${kata.name} . --impl ${implOf(kata)}`;
  const runBundled = `- run: kataref run ${kata.name} --impl ${implOf(kata)}`;
  const judging = !deliveryOf(kata).isCode
    ? ['# Start your server in the background here, then add:', `# ${run}`, `# ${runBundled}`]
    : [run, runBundled];
  return [`- run: kataref check ${kata.name} .`, ...judging];
}

export function workflowFile(
  steps: readonly string[],
  source: string | undefined,
): [string, string] {
  if (source !== undefined && !isSource(source)) {
    throw new InputError(
      '--source is a git+https:// URL, an https:// URL of a tarball, or a path like ./kataref.tgz. It is never a package name.',
    );
  }
  const text = `name: kataref
on: [push, pull_request]
permissions:
  contents: read
jobs:
  scenarios:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install kataref from the source that your instructor names
        env:
          KATAREF_SOURCE: ${source === undefined ? '${{ vars.KATAREF_SOURCE }}' : JSON.stringify(source)}
        run: |
          case "$KATAREF_SOURCE" in
            ${SOURCE_PATTERNS.join(' | ')}) ;;
            *) echo "::error::Set the repository variable KATAREF_SOURCE to kataref's git URL or tarball."; exit 1 ;;
          esac
          npm install --allow-git=all --allow-remote=all --prefix "$RUNNER_TEMP/kataref" "$KATAREF_SOURCE"
          echo "$RUNNER_TEMP/kataref/node_modules/.bin" >> "$GITHUB_PATH"
      ${steps.join('\n      ')}
`;
  return ['.github/workflows/kataref.yml', text];
}
