import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import type { GraderDetails } from '../../src/api/types';
import { Random } from '../../src/common/random';
import { denseWeights } from '../../src/engine/layers/dense';
import { initialWeights } from '../../src/engine/weights';
import { graderFile, gradersIn } from '../../src/features/graders/store';
import { ENCODER_ALONE } from '../../src/grading/grader/combiner';
import { openModel } from '../../src/grading/models/open-model';
import { writeSavedModel } from '../../src/grading/models/saved-model';
import { openWorkspace } from '../../src/workspace/workspace';
import { jobWhen, openImport } from '../support/api';
import { connect } from '../support/connect';
import { available } from '../support/requirements';
import { temporaryFolder } from '../support/temporary-folder';
import { tinyBertFolder } from '../support/tiny-bert';

const fixture = (name: string) => resolve('test/fixtures/answers', name);
const hasStrace = available(spawnSync('strace', ['-V']).status === 0, 'strace');

/** A neural grader, so that the native runtime is at work too. */
async function workspaceWithGrader() {
  const folder = temporaryFolder();
  const { saved, bert } = await openModel(tinyBertFolder(), { cacheFolder: folder });
  const changes = initialWeights(denseWeights('marks', bert!.config.width, 3), new Random(1));
  const workspace = openWorkspace(folder);
  const { id } = await gradersIn(workspace).add('Tiny', async (files) => {
    const grading = { order: 'reference-first', combiner: ENCODER_ALONE } as const;
    await writeSavedModel(graderFile(files), { ...saved, grading, changes });
    return { base: saved.base, settings: { fineTuning: { method: 'every' } } } as GraderDetails;
  });
  gradersIn(workspace).choose(id);
  workspace.close();
  return folder;
}

async function startLocalServer() {
  const server = createServer((_, response) => response.writeHead(404).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** Watches system calls, so that it sees every worker, thread and native library. */
async function serveWatched(env: Record<string, string>) {
  const log = join(temporaryFolder(), 'calls');
  const watching = ['-f', '-qq', '--seccomp-bpf', '-e', 'trace=execve,connect,sendto,sendmsg,sendmmsg', '-o', log];
  // Nothing is inherited: libraries keep quiet where they find CI's variables, and a user's machine has none.
  const strace = spawn('strace', [...watching, process.execPath, resolve('out/main/cli.js'), 'serve'], {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(strace, 'exit');
  const [url] = await once(createInterface(strace.stdout), 'line');
  const calls = () => readFileSync(log, 'utf8').split('\n');
  const pid = parseInt(calls()[0]);
  onTestFinished(async () => {
    process.kill(pid);
    await exited;
  });
  return {
    api: connect(url),
    workersStarted: () => calls().filter((call) => call.includes(' execve(')).length - 1,
    // Any connection counts, even to a local socket, since a name can be looked up through one.
    requests: () => calls().filter((call) => / connect\(|AF_INET/.test(call)),
    isFromApi: (call: string) => parseInt(call) === pid,
  };
}

test.skipIf(!hasStrace)(
  'importing, suggesting, marking, exporting and tracing mastery make no network request',
  async () => {
    const port = await startLocalServer();
    const local = `http://127.0.0.1:${port}`;
    const home = temporaryFolder();
    const env = {
      HOME: home,
      TRACEMARK_HOME: await workspaceWithGrader(),
      HF_ENDPOINT: local,
      TRACEMARK_MIRROR: local,
    };
    const { api, workersStarted, requests, isFromApi } = await serveWatched(env);

    const paths = ['canvas-classic-student-analysis.csv', 'questions.csv'].map(fixture);
    const { importId } = await openImport(api, { paths });
    const { classId, assignmentId = '' } = await api.classImports.store({ importId });
    const { questions } = await api.assignments.get({ id: assignmentId });
    expect((await api.rulings.forQuestion({ questionId: questions[2].id })).rulings).toHaveLength(7);
    for (const { id: questionId } of questions) {
      await api.questions.update({ id: questionId, skills: ['Science'], kind: { name: 'written' } });
      const { grader, suggestions } = await api.advice.forQuestion({ questionId });
      const answerIds = Object.keys(suggestions).map(Number);
      expect([grader.name, answerIds.length > 5]).toEqual(['Tiny', true]);
      await api.advice.similar({ answerId: answerIds[0] });
      // The first student's answers keep only their suggestions, which must not be exported.
      await api.marks.give({ answerIds: answerIds.slice(1), mark: 'correct', origin: 'single' });
    }
    const { preview } = await api.exports.gradebook({
      assignmentId,
      path: fixture('canvas-gradebook.csv'),
      options: { column: 6 },
    });
    expect(preview.rows.map(({ outcome }) => outcome).sort()).toEqual([
      ...Array(6).fill('filled'),
      'unknown',
      'unmarked',
    ]);
    expect(JSON.stringify(await api.classMastery.heatMap({ classId }))).toContain('Science');

    expect(workersStarted()).toBeGreaterThanOrEqual(4);
    expect(requests()).toEqual([]);
    // ONNX Runtime's telemetry would queue its events here, to send them later.
    expect(readdirSync(home, { recursive: true })).toEqual([]);

    // The control: two downloads that the user asks for, from the test's own server, are both seen.
    const toLocalServer = () => requests().filter((call) => call.includes(`htons(${port})`));
    await expect(api.graders.describeDownload({ start: { base: 'example/model' } })).rejects.toThrow('no public model');
    expect(new Set(toLocalServer().map(isFromApi))).toEqual(new Set([true]));
    const [{ id: entry }] = await api.datasets.catalogue();
    await jobWhen(api, await api.datasets.download({ entry }), ({ state }) => state === 'failed');
    expect(new Set(toLocalServer().map(isFromApi))).toEqual(new Set([true, false]));
  },
);
