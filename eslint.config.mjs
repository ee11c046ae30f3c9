import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each layer of src/, and the layers that it may import. */
const LAYERS = {
  support: [],
  hosts: ['support'],
  classroom: ['support'],
  scenarios: ['support', 'hosts'],
  katas: ['support', 'hosts', 'scenarios'],
  judge: ['support', 'hosts', 'scenarios', 'katas', 'classroom'],
  web: ['support', 'hosts', 'scenarios', 'katas', 'judge'],
  reports: ['support', 'hosts', 'scenarios', 'katas', 'classroom', 'judge', 'web'],
  cli: ['support', 'hosts', 'scenarios', 'katas', 'classroom', 'judge', 'reports'],
};

const forbidImports = (files, regex, message) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const importDirection = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = [...Object.keys(LAYERS), 'steps'].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  return forbidImports(
    `src/${layer}/**`,
    `^(\\.\\./)+(${others.join('|')})(/|$)`,
    `${layer} may import only from: ${allowed.join(', ') || 'itself'}.`,
  );
});

export default defineConfig(
  { ignores: ['dist', '.generated', 'demo'] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}', 'steps/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ['**/*.{js,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  importDirection,
  forbidImports(
    'src/katas/*/domain/**',
    '^\\.\\./(?!\\.\\./\\w+/domain/)',
    'Domain classes import nothing from the harness.',
  ),
);
