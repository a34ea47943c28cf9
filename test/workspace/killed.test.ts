// TRACEMARK_KILLS sets how many moments are tried.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import type { Api, ClassRecord, Mark } from '../../src/api/types';
import { Random } from '../../src/common/random';
import { classesIn } from '../../src/features/classes/store';
import { readStoredLog } from '../../src/features/datasets/log-files';
import { datasetsIn } from '../../src/features/datasets/store';
import { readModel } from '../../src/features/training/run-files';
import { runsIn } from '../../src/features/training/store';
import { Database } from '../../src/workspace/database';
import { openWorkspace } from '../../src/workspace/workspace';
import { importFile, openImport, quickRun, whenDone } from '../support/api';
import { connect } from '../support/connect';
import { seedClass } from '../support/seed-class';
import { simulatedClass } from '../support/simulated-class';
import { temporaryFolder } from '../support/temporary-folder';

const KILLS_EACH = Number(process.env.TRACEMARK_KILLS ?? 8) / 4;
const LOG = resolve('test/fixtures/format-1/log.csv');
const MARKS: Mark[] = ['correct', 'partial', 'incorrect'];

/** The app and its workers are one process group, which dies at once as in a power cut. */
function startApp(home: string) {
  const env = { ...process.env, TRACEMARK_HOME: home };
  const child = spawn(process.execPath, ['out/main/cli.js', 'serve'], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  return {
    connect: async () => connect((await once(createInterface(child.stdout!), 'line'))[0]),
    async kill() {
      process.kill(-child.pid!, 'SIGKILL');
      await exited;
    },
  };
}

/**
 * Does a step over and over, and kills the app at a random moment of one after the first.
 * The first step's length sets the range, so a slow machine reaches the same moments.
 */
async function killDuring(home: string, random: Random, step: (api: Api) => Promise<void>) {
  const app = startApp(home);
  let failure: unknown;
  try {
    const api = await app.connect();
    const started = performance.now();
    await step(api);
    const length = performance.now() - started;
    void (async () => {
      for (;;) await step(api);
    })().catch((error) => (failure = error));
    await setTimeout((1.2 * length * random.below(1000)) / 1000);
    expect(failure).toBeUndefined();
  } finally {
    await app.kill();
  }
}

/** Opens the workspace, and reads every file that it lists. */
async function contentsOf(home: string) {
  const workspace = openWorkspace(home);
  const database = new Database(join(home, 'workspace.db'), true);
  try {
    expect(database.all('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect(database.all('PRAGMA foreign_key_check')).toEqual([]);
    const datasets = datasetsIn(workspace);
    const runs = runsIn(workspace);
    const classes = classesIn(workspace);
    for (const { id, counts } of datasets.list())
      expect((await readStoredLog(datasets.folderOf(id))).correct).toHaveLength(counts.interactions);
    for (const { id, folds } of runs.list()) await readModel(runs.modelFile(id, folds[0]));
    const classIds = database.all<{ id: string }>('SELECT id FROM classes');
    return {
      ids: [...datasets.list(), ...runs.list(), ...classIds].map(({ id }) => id),
      classes: classIds.map(({ id }) => classes.record(id)),
    };
  } finally {
    database.close();
    workspace.close();
  }
}

const answersOf = ({ assignments }: ClassRecord) => assignments.flatMap(({ answers }) => answers);
const patiently = { timeout: 60_000 * KILLS_EACH };

test.runIf(process.platform !== 'win32')('a kill during marking loses no mark that was saved', patiently, async () => {
  const [home, random] = [temporaryFolder(), new Random('marking')];
  const answers = answersOf(seedClass(home, simulatedClass(30, 2, 1).seed));
  const saved = new Map(answers.map(({ id, given }) => [id, given?.kind === 'verdict' && given.verdict]));
  for (let kill = 0; kill < KILLS_EACH; kill++) {
    let pending: [number, Mark] | undefined;
    await killDuring(home, random, async (api) => {
      for (let count = 0; count < 20; count++) {
        const [id, mark] = (pending = [answers[random.below(answers.length)].id, MARKS[random.below(3)]]);
        await api.marks.give({ answerIds: [id], mark, origin: 'single' });
        saved.set(id, mark);
      }
    });
    const found = new Map(
      answersOf((await contentsOf(home)).classes[0]).map(({ id, given }) => [
        id,
        given?.kind === 'verdict' && given.verdict,
      ]),
    );
    // The mark that was on its way may have arrived or not.
    if (found.get(pending![0]) === pending![1]) saved.set(...pending!);
    expect(found).toEqual(saved);
  }
});

test.runIf(process.platform !== 'win32')('a kill during an import leaves all of it or none', patiently, async () => {
  const [home, random, stored] = [temporaryFolder(), new Random('import'), [] as string[]];
  const path = join(temporaryFolder(), 'quiz.csv');
  const rows = Array.from(
    { length: 1500 },
    (_, student) => `pupil${student}@school.example,It conducts ${student},It does not`,
  );
  writeFileSync(path, ['Email,Why is metal cold?,Why is wood not?', ...rows].join('\n'));
  for (let kill = 0; kill < KILLS_EACH; kill++) {
    await killDuring(home, random, async (api) => {
      if (kill % 2 === 0) return void stored.push((await importFile(api, LOG)).id);
      // Read together, so that the stores take up much of the step.
      for (const { importId } of await Promise.all([1, 2].map(() => openImport(api, { paths: [path] })))) {
        stored.push((await api.classImports.store({ importId, className: 'Year 9', assignmentName: 'Quiz' })).classId);
      }
    });
    const { ids, classes } = await contentsOf(home);
    expect(ids).toEqual(expect.arrayContaining(stored));
    for (const record of classes) expect(answersOf(record)).toHaveLength(3000);
  }
});

test.runIf(process.platform !== 'win32')('a kill during training leaves a job that resumes', patiently, async () => {
  const [home, random, finished] = [temporaryFolder(), new Random('training'), [] as string[]];
  const scores = new Set<number | null>();
  let datasetId: string | undefined;
  for (let kill = 0; kill < KILLS_EACH; kill++) {
    await killDuring(home, random, async (api) => {
      datasetId ??= (await importFile(api, LOG)).id;
      const interrupted = (await api.jobs.list()).find(({ state }) => state === 'interrupted');
      if (interrupted) await api.jobs.resume({ id: interrupted.id });
      const job =
        interrupted?.kind === 'training'
          ? interrupted
          : await api.training.start({ datasetId, request: { ...quickRun(20), device: 'cpu' } });
      const id = (await whenDone(api, job)).runId!;
      finished.push(id);
      scores.add((await api.runs.list()).find((run) => run.id === id)!.auc);
    });
    expect((await contentsOf(home)).ids).toEqual(expect.arrayContaining(finished));
  }
  expect(scores.size).toBe(1);
});

test.runIf(process.platform !== 'win32')(
  'a kill during a migration leaves a workspace that opens whole',
  patiently,
  async () => {
    const random = new Random('migration');
    for (let kill = 0; kill < KILLS_EACH; kill++) {
      const home = temporaryFolder();
      await extract({ file: 'test/fixtures/format-1/database-1.tracemark', cwd: home });
      const app = startApp(home);
      // The backup is the first step of a migration.
      await expect.poll(() => existsSync(join(home, 'backups')), { interval: 1, timeout: 60_000 }).toBe(true);
      await setTimeout(random.below(16));
      await app.kill();
      expect((await contentsOf(home)).ids).toHaveLength(2);
      expect(readdirSync(join(home, 'backups')).join()).toContain('format-1.db');
    }
  },
);
