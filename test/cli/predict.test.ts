import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import { expect, test } from 'vitest';
import { quickRun, startApi, whenDone } from '../support/api';
import { runCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

test('a run that the open app has saved is listed, predicts a new log, and is exported', async () => {
  const { api, workspaceFolder } = startApi();
  const tracemark = (...args: string[]) => runCommand(args, { TRACEMARK_HOME: workspaceFolder });
  const { id: datasetId } = await api.datasets.addSample();
  const { runId } = await whenDone(api, await api.training.start({ datasetId, request: quickRun(), name: '=first' }));

  const [header, row] = (await tracemark('runs')).stdout.split('\n');
  expect(header).toBe('id,name,dataset,model,protocol,folds,auc,saved,auc_without_copies');
  expect(row).toMatch(new RegExp(`^${runId},"'=first",Sample maths log,bidkt,strict,2,0\\.\\d{4},20`));

  const [{ skill }] = await api.mastery.skills({ datasetId });
  const path = join(temporaryFolder(), 'log.csv');
  writeFileSync(path, `student,skill,correct\nann,"${skill}",1\nann,juggling,1\nann,"${skill}",0\n`);
  const byName = await tracemark('predict', path, '--run', '=first');
  expect(byName.stdout).toMatch(/^student,step,skill,correct,predicted\nann,0,.*,1,0\.\d+\nann,2,.*,0,0\.\d+\n$/);
  expect(byName.stderr).toContain('"juggling"');
  expect(await tracemark('predict', path, '--run', runId!.slice(0, 8), '--fold', '2')).toEqual(byName);

  const model = join(temporaryFolder(), 'model.safetensors');
  await tracemark('export', model, '--run', '=first');
  expect(Buffer.from(await (await api.runs.exportModel({ id: runId!, fold: 2 })).arrayBuffer())).toEqual(
    readFileSync(model),
  );
  const asked = join(temporaryFolder(), 'next.csv');
  writeFileSync(asked, `student,skill\nnew,"${skill}"\nann,juggling\nann,"${skill}"\n`);
  const { stdout } = await tracemark('predict', path, asked, '--model', model);
  expect(stdout.slice(0, byName.stdout.length)).toBe(byName.stdout);
  expect(stdout.slice(byName.stdout.length)).toMatch(/^new,0,.*,,0\.\d+\nann,3,juggling,,\nann,3,.*,,0\.\d+\n$/);

  const onnx = join(temporaryFolder(), 'model.onnx');
  await tracemark('onnx', onnx, '--run', '=first');
  expect((await tracemark('onnx', onnx, '--run', '=first')).code).toBe(0);
  expect((await InferenceSession.create(onnx)).outputNames).toEqual(['chance']);
  expect(Buffer.from(await (await api.runs.onnx({ id: runId!, fold: 2 })).arrayBuffer())).toEqual(readFileSync(onnx));

  expect((await tracemark('predict', path, '--run', 'second')).stderr).toContain('No saved run has the name or id');
  expect((await tracemark('predict', path, '--run', '=first', '--fold', '1')).stderr).toContain('Its folds are: 2.');
});
