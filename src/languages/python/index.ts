import path from 'node:path';
import type { Language, Runtime } from '../language';
import { launchPython, PACKAGE_MARKER } from './launch';
import { outlinePython } from './outline';
import { buildPythonProgram } from './program';
import { PYTHON_SCOPING } from './scoping';
import { pythonSkeleton } from './skeleton';

const runtime: Runtime = {
  launch: launchPython,
  literals: { nothing: 'None', yes: 'True', no: 'False', raise: 'raise' },
  programs: { build: buildPythonProgram, readsInput: /\binput\(|\bsys\.(stdin|argv)\b/ },
  alwaysNeeds: ({ file }) => path.basename(file) === PACKAGE_MARKER,
  projectFiles: ['pyproject.toml', 'setup.py'],
  packageMarker: PACKAGE_MARKER,
  reachesOut: /^(open|os|shutil|pathlib|subprocess|socket|sqlite3|requests|urllib|http|eval|exec)$/,
  crashes: /^(Assertion|Recursion|NotImplemented)Error$/,
  quotesCode: ({ types: [type = ''] }) =>
    /^(Type|Name|Attribute|UnboundLocal|Syntax)Error$/.test(type),
};

export const PYTHON: Language = {
  name: 'python',
  title: 'Python',
  ending: /\.py$/i,
  runtime,
  grammar: {
    name: 'python',
    outline: outlinePython,
    scoping: PYTHON_SCOPING,
    editing: {
      isTyped: false,
      valueIf: (condition, otherwise) => ['((', `) if ${condition} else (${otherwise}))`],
      statementIf: (condition, statement) => `if ${condition}: ${statement}`,
      words: {
        infinity: "float('inf')",
        lengthOf: (value) => `len(${value})`,
        copyOf: (value) => `list(${value})`,
      },
    },
    reporting: { call: 'kataref_report', truth: 'not not ', needsOwnLine: true },
    mutations: {
      falseCondition: 'False',
      emptyStatement: 'pass',
      emptyResults: ['0', 'False', '[]'],
    },
  },
  declaresEncoding: true,
  trivialProgram: { toolchain: 'Python', file: 'proof.py', text: 'class Proof: pass' },
  skeleton: pythonSkeleton,
  programSkeleton: (name) => [
    [`${name}.py`, 'def main():\n    pass\n\n\nif __name__ == "__main__":\n    main()\n'],
  ],
};
