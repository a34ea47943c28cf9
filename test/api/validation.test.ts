import { isContractProcedure } from '@orpc/contract';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { contract } from '../../src/api/contract';
import { startApi } from '../support/api';

function inputsOf(node: object, path: string[] = []): [string[], unknown][] {
  if (isContractProcedure(node)) return node['~orpc'].inputSchema ? [[path, node['~orpc'].inputSchema]] : [];
  return Object.entries(node).flatMap(([name, inner]) => inputsOf(inner, [...path, name]));
}

test('every route that takes an input checks it against a schema before it does anything', async () => {
  const { api } = startApi();
  const inputs = inputsOf(contract);
  expect(inputs.length).toBeGreaterThan(80);
  for (const [path, schema] of inputs) {
    expect(schema, path.join('.')).toBeInstanceOf(z.ZodType);
    const call = path.reduce<unknown>((node, name) => Reflect.get(node as object, name), api) as (
      input: unknown,
    ) => Promise<unknown>;
    await expect(call('text'), path.join('.')).rejects.toMatchObject({
      code: 'BAD_REQUEST',
      message: expect.stringContaining('expected object'),
    });
  }
});
