import type { Language, Runtime } from '../language';
import { EDITING_WITH_BRACES } from '../source/with-braces';
import { launchNode } from './launch';
import { outlineJavaScript } from './outline-javascript';
import { outlineTypeScript } from './outline-typescript';
import { buildNodeProgram } from './program';
import { NODE_SCOPING } from './scoping';
import { typescriptSkeleton } from './skeleton';

const ASSERTS_OWN_MESSAGE = /^The expression evaluated to a falsy value|^\S* == true$/;

const PROGRAM = `import { createInterface } from 'node:readline';

async function main(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    // Answer each line here.
  }
}

void main();
`;

const runtime: Runtime = {
  launch: launchNode,
  literals: { makes: 'new ' },
  programs: {
    build: buildNodeProgram,
    readsInput: /\b(process\.(stdin|argv)|readline|readFileSync\(0)|\/dev\/stdin/,
  },
  alwaysNeeds: ({ file, stem, runtime: own }) =>
    /^(package|tsconfig.*)\.json$/.test(file) || (own === runtime && stem === 'index'),
  projectFiles: ['package.json', 'tsconfig.json'],
  packagesFolder: 'node_modules',
  reachesOut: /^(fs|os|child_process|net|https?|fetch|eval|exec|sqlite3)$/,
  crashes: /^AssertionError$/,
  quotesCode: ({ types: [type = ''], message }) =>
    /^(Type|Reference|Syntax)Error$/.test(type) || ASSERTS_OWN_MESSAGE.test(message),
};

const spellings = {
  scoping: NODE_SCOPING,
  editing: {
    ...EDITING_WITH_BRACES,
    isTyped: false,
    words: {
      infinity: 'Infinity',
      lengthOf: (value: string) => `${value}.length`,
      copyOf: (value: string) => `[...${value}]`,
    },
  },
  reporting: { call: 'kataref_report', truth: '!!' },
  mutations: {
    falseCondition: '(false)',
    emptyStatement: '{}',
    emptyResults: ['0', 'false', 'null'],
  },
};

export const JAVASCRIPT: Language = {
  name: 'javascript',
  title: 'JavaScript',
  ending: /\.[cm]?js$/i,
  runtime,
  grammar: { name: 'javascript', outline: outlineJavaScript, ...spellings },
  compiledFrom: 'typescript',
  trivialProgram: { toolchain: 'Node', file: 'proof.js', text: 'class Proof {}' },
};

export const TYPESCRIPT: Language = {
  name: 'typescript',
  title: 'TypeScript',
  ending: /(?<!\.d)\.[cm]?ts$/i,
  runtime,
  grammar: { name: 'typescript', outline: outlineTypeScript, ...spellings },
  trivialProgram: { toolchain: 'Node', file: 'proof.ts', text: 'export class Proof {}' },
  skeleton: typescriptSkeleton,
  programSkeleton: (name) => [[`${name}.ts`, PROGRAM]],
};
