import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { loadTasks } from '../../src/features/load-tasks';

const declarations = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts') && !file.endsWith('task.ts'))
  .map((file) => file.replaceAll('\\', '/'))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/tasksIn<typeof import\('(.+?)'\)>\(\s*'(.+?)'/g)].map(
      ([, typed, named]) => ({ typed: posix.join(posix.dirname(file), typed), named }),
    ),
  );

test('a worker loads the very file that gives its tasks their types', async () => {
  expect(declarations.length).toBeGreaterThan(10);
  for (const { typed, named } of declarations) {
    expect(`features/${named}`).toBe(typed);
    expect(Object.keys(await loadTasks(named)), named).not.toEqual([]);
  }
});
