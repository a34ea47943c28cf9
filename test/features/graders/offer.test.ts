import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import type { GraderDetails } from '../../../src/api/types';
import { adoptChosenGrader } from '../../../src/features/backups/restorer';
import { availableGradersIn } from '../../../src/features/graders/available-graders';
import { gradersIn } from '../../../src/features/graders/store';
import type { SavedModel } from '../../../src/grading/models/saved-model';
import { APPLICATION_ID } from '../../../src/workspace/database-file';
import { migrations } from '../../../src/workspace/migrations';
import { jobWhen, spawnBuiltWorker, whenDone } from '../../support/api';
import { ON_THE_HUB, startGrading } from '../../support/mock-graders';
import { temporaryFolder } from '../../support/temporary-folder';

type Base = SavedModel['base'];

const present = (): Base => ({ kind: 'folder', name: temporaryFolder(), revision: '' });
const ABSENT: Base = { kind: 'hub', name: 'lab/absent', revision: 'b'.repeat(40) };
const FROM_THE_OFFER = { start: { graderId: 'ready' }, makeCurrent: true };

const start = (ready: Base, small: Base, workspaceFolder?: string) =>
  startGrading({ ready, 'ready-small': small }, { workspaceFolder, spawn: spawnBuiltWorker });

/** A workspace with an assignment, from when there was one ready grader. */
function earlierWorkspace(chosen?: string): string {
  const folder = temporaryFolder();
  const sqlite = new Sqlite(join(folder, 'workspace.db'));
  sqlite.exec(`${migrations.slice(0, 8).join('')}
    PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 8;
    INSERT INTO classes VALUES ('c', 'Year 9', 0, '{}');
    INSERT INTO assignments (id, class_id, name, date) VALUES ('a', 'c', 'Quiz', 0);`);
  if (chosen) sqlite.exec(`INSERT INTO chosen_grader VALUES (1, '${chosen}')`);
  sqlite.close();
  return folder;
}

test.each(['ready', undefined])('an earlier workspace that chose %s keeps its grader, and is told once', async (id) => {
  const { api, services, currentId } = await start(present(), present(), earlierWorkspace(id));
  expect([await currentId(), await api.graders.dueOffer()]).toEqual(['ready-small', 'news']);
  await api.graders.answerOffer();
  expect([await currentId(), await api.graders.dueOffer()]).toEqual(['ready-small', null]);
  expect((await availableGradersIn(services.workspace).current()).id).toBe('ready-small');
});

test('an earlier workspace that never had a ready grader is offered one, with no warning', async () => {
  const { api, currentId } = await start(ON_THE_HUB, ABSENT, earlierWorkspace());
  expect([await currentId(), await api.graders.dueOffer()]).toEqual(['word-overlap', 'download']);
  expect((await api.graders.list()).filter(({ chosen }) => chosen)).toEqual([]);
});

test('a choice that is salvaged from an earlier database, unmigrated, means the same grader', async () => {
  const { services, currentId } = await start(present(), present());
  const { database } = services.workspace;
  database.withOther(join(earlierWorkspace('ready'), 'workspace.db'), () => adoptChosenGrader(database));
  expect(await currentId()).toBe('ready-small');
});

test('a new workspace uses the best grader that is there, and is offered nothing', async () => {
  const { api, currentId } = await start(present(), present());
  expect([await currentId(), await api.graders.dueOffer()]).toEqual(['ready', null]);
});

test('a declined offer stays declined through a restore and a restart', async () => {
  const { api, services, hub } = await start(ON_THE_HUB, ABSENT);
  const { name } = await api.backups.save();
  expect(await api.graders.dueOffer()).toBe('download');
  await api.graders.answerOffer();
  await api.backups.restore({ name });
  await services.close();
  expect(await (await start(ON_THE_HUB, ABSENT, services.workspace.folder)).api.graders.dueOffer()).toBeNull();
  expect(hub.requests).toEqual([]);
});

test('a download from the offer becomes current when it ends, also after a restart', async () => {
  const small = present();
  const first = await start(ON_THE_HUB, small, earlierWorkspace('ready'));
  first.hub.stalls = true;
  const job = await first.api.graders.download(FROM_THE_OFFER);
  await jobWhen(first.api, job, ({ fraction }) => fraction > 0.4);
  expect([await first.currentId(), await first.api.graders.dueOffer()]).toEqual(['ready-small', null]);
  await first.services.close();

  const { api, currentId } = await start(ON_THE_HUB, small, first.services.workspace.folder);
  await api.jobs.resume({ id: job.id });
  await whenDone(api, job);
  expect(await currentId()).toBe('ready');
});

test('a download does not replace her own grader', async () => {
  const { api, services, currentId } = await start(ON_THE_HUB, ABSENT);
  const details = { base: present(), settings: { fineTuning: { method: 'every' } } } as GraderDetails;
  const { id } = await gradersIn(services.workspace).add('Mine', async () => details);
  await api.graders.choose({ id });
  await whenDone(api, await api.graders.download(FROM_THE_OFFER));
  expect(await currentId()).toBe(id);
});

test('offline, a download says so, and when it is tried again it undoes no choice made since', async () => {
  const offline = await start(ON_THE_HUB, ABSENT);
  offline.hub.stop();
  const job = await offline.api.graders.download(FROM_THE_OFFER);
  const { error } = await jobWhen(offline.api, job, ({ state }) => state === 'failed');
  expect(error).toBe(`${offline.hub.address} could not be reached. Check the internet connection, and try again.`);
  await offline.api.graders.choose({ id: 'word-overlap' });
  await offline.services.close();

  const { api, currentId } = await start(ON_THE_HUB, ABSENT, offline.services.workspace.folder);
  await api.jobs.resume({ id: job.id });
  await whenDone(api, job);
  expect(await currentId()).toBe('word-overlap');
});
