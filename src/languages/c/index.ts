import type { Grammar, Language, Runtime } from '../language';
import { EDITING_WITH_BRACES } from '../source/with-braces';
import { hasMain } from './needed';
import { outlineC } from './outline';
import { buildCProgram } from './program';
import { C_SCOPING } from './scoping';

const runtime: Runtime = {
  programs: {
    mainsIn: (source) => (hasMain(source) ? [source.stem] : []),
    build: buildCProgram,
    // C has no other kind of kata, so any solution is a program.
    readsInput: /./,
    hasStrictBuild: true,
  },
  // A file uses another's functions without naming the file.
  alwaysNeeds: (neighbour) => neighbour.runtime === runtime,
  projectFiles: [],
  reachesOut: /^(fopen|freopen|open|remove|unlink|rename|system|popen|exec\w*|socket|o?fstream)$/,
  crashes: /^AssertionError$/,
  quotesCode: () => false,
};

/** What follows a shift may be a variable that is read into, or a name such as endl. */
const canWrap = (_value: string, before: string): boolean => !/(<<|>>)\s*$/.test(before);

/** The grammar of C++ reads nearly all C too. */
function grammarWith(truth: string): Grammar {
  return {
    name: 'cpp',
    outline: outlineC,
    scoping: C_SCOPING,
    editing: { ...EDITING_WITH_BRACES, allowsUnset: true },
    reporting: { call: 'kataref_report', truth, canWrap },
    mutations: { falseCondition: '(0)', emptyStatement: '{}', emptyResults: ['0'] },
  };
}

const cpp = grammarWith('(bool)');

export const C: Language = {
  name: 'c',
  title: 'C',
  ending: /\.c$/,
  runtime,
  grammar: grammarWith('(_Bool)'),
  programSkeleton: (name) => [
    [`${name}.c`, '#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n'],
  ],
};

export const CPP: Language = {
  name: 'cpp',
  title: 'C++',
  ending: /\.(C|cpp|CPP|cc|cxx|c\+\+)$/,
  runtime,
  grammar: cpp,
  programSkeleton: (name) => [
    [`${name}.cpp`, '#include <iostream>\n\nint main() {\n    return 0;\n}\n'],
  ],
};

export const HEADER: Language = {
  name: 'header',
  ending: /\.(h|hh|hpp|hxx)$/i,
  runtime,
  grammar: cpp,
};
