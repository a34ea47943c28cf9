import { isProcedure } from '@orpc/server';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { router } from '../../src/api/router';
import { runsIn } from '../../src/features/training/store';
import { startApi } from '../support/api';

function inputsOf(node: object, path: string[] = []): [string[], unknown][] {
  if (isProcedure(node)) return node['~orpc'].inputSchema ? [[path, node['~orpc'].inputSchema]] : [];
  return Object.entries(node).flatMap(([name, inner]) => inputsOf(inner, [...path, name]));
}

test('every route that takes an input checks it against a schema before it does anything', async () => {
  const { api } = startApi();
  const inputs = inputsOf(router);
  expect(inputs.length).toBeGreaterThan(80);
  for (const [path, schema] of inputs) {
    expect(schema, path.join('.')).toBeInstanceOf(z.ZodType);
    const call = path.reduce<unknown>((node, name) => Reflect.get(node as object, name), api) as (
      input: unknown,
    ) => Promise<unknown>;
    await expect(call('text'), path.join('.')).rejects.toMatchObject({
      code: 'BAD_REQUEST',
      message: expect.stringContaining('must be a set of named values'),
    });
  }
});

test("no error reaches the user in a library's words", async () => {
  const { api, services } = startApi();
  const { id } = await api.datasets.addSample();
  await expect(api.datasets.rename({ id, name: ' ' })).rejects.toThrow(/^A name cannot be empty\.$/);
  await expect(api.training.plan({ datasetId: id, request: { model: 'dkt', foldCount: 2.5 } })).rejects.toThrow(
    /^The value for "fold count" was refused: must be a whole number\.$/,
  );
  await expect(
    api.training.plan({ datasetId: id, request: { model: 'dkt', settings: { epochs: 0 } } }),
  ).rejects.toThrow(/^The setting epochs cannot be 0 \(must be at least 1\)\.$/);
  await expect(api.studies.open({ path: 'absent.json' })).rejects.toThrow(
    /^There is no file or folder at absent.json\.$/,
  );

  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(runsIn(services.workspace), 'list').mockImplementation(() => JSON.parse('{'));
  await expect(api.runs.list()).rejects.toMatchObject({
    message: expect.stringMatching(/^Something went wrong inside Tracemark\.(?!.*JSON)/),
    data: { detail: expect.stringContaining('JSON') },
  });
  logged.mockRestore();
});
