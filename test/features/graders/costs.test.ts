import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { costsOn } from '../../../src/features/graders/costs';
import { spawnBuiltWorker } from '../../support/api';
import { startGrading } from '../../support/mock-graders';

test.each([
  [8e9, 160, 'ready', null],
  [4e9, 160, 'ready-small', 'memory'],
  [8e9, 20, 'ready-small', 'speed'],
])('with %d bytes and %d GFLOP/s, %s is recommended', (memoryBytes, gigaflops, recommendedId, lacks) => {
  expect(costsOn({ memoryBytes, gigaflops })).toMatchObject({ recommendedId, lacks });
});

test('the speed is measured without the network, and again only on another processor', async () => {
  const { api, services, hub } = await startGrading({}, { spawn: spawnBuiltWorker });
  const file = join(services.workspace.folder, 'speed.json');
  const stored = () => JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, 'damaged');
  await api.graders.costs();

  const remembered = { ...stored(), gigaflops: 0.001 };
  writeFileSync(file, JSON.stringify(remembered));
  expect((await api.graders.costs()).graders).toEqual(costsOn({ memoryBytes: 0, gigaflops: 0.001 }).graders);

  writeFileSync(file, JSON.stringify({ ...remembered, processor: 'another', gigaflops: 1e9 }));
  await api.graders.costs();
  expect(stored().gigaflops).toBeLessThan(1e9);
  expect(hub.requests).toEqual([]);
});
