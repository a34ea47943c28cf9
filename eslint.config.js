import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results', 'playwright-report', 'bench/.venv']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**', 'test/e2e/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.ts', 'bench/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]:not(:has(> ArrayExpression > SpreadElement))',
          message: 'Write one declaration to a line.',
        },
        {
          selector: "MemberExpression[property.name='write'] > [object.name='process'][property.name='stdout']",
          message: 'Write to standardOutput, which reports a write that a full disk cut short.',
        },
      ],
    },
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "CallExpression[callee.property.name=/^evaluate/]:matches([callee.object.name='app'], [callee.object.property.name='app']) > :function[async=false]",
          message:
            "Make this function async. Playwright interrupts Electron's main process to run it, and V8 may collect a plain result before it is sent.",
        },
      ],
    },
  },
);
