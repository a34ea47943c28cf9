import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/message-port';
import { RPCHandler } from '@orpc/server/message-port';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { router } from '../../../src/api/router';
import type { Api } from '../../../src/api/types';
import { pendingImportsIn } from '../../../src/features/classes/pending-imports';
import { read, recognise } from '../../../src/features/classes/tasks';
import type { Services } from '../../../src/jobs/services';
import { openImport, openImportHere, spawnBuiltWorker, startApi } from '../../support/api';
import { erase } from '../../support/erase';
import { temporaryFolder } from '../../support/temporary-folder';

const { uses } = vi.hoisted(() => ({ uses: [] as string[] }));

vi.mock('../../../src/tables/open-tables', async (importOriginal) => {
  const original = await importOriginal<typeof import('../../../src/tables/open-tables')>();
  const openTables: typeof original.openTables = async (path, options) => {
    uses.push(`open ${basename(path)}`);
    return (await original.openTables(path, options)).map((table) => ({
      ...table,
      rows(dialect) {
        uses.push(`parse ${basename(path)}`);
        return table.rows(dialect);
      },
    }));
  };
  return { ...original, openTables };
});

const GONE = 'This import is no longer open.';
const FILES = ['canvas-classic-student-analysis.csv', 'microsoft-forms-quiz.xlsx', 'roster.csv'];
const fixture = (name: string) => resolve('test/fixtures/answers', name);

function quizOf(size: number) {
  const path = join(temporaryFolder(), 'quiz.csv');
  const rows = Array.from({ length: size }, (_, student) => `s${student}@school.example,Essay number ${student}.`);
  writeFileSync(path, ['Email,Why does ice float?', ...rows].join('\n'));
  return path;
}

/** Connects as a window of the desktop app does, and records all that it is sent. */
function openWindow(services: Services) {
  const { port1: windowPort, port2: apiPort } = new MessageChannel();
  onTestFinished(() => windowPort.close());
  new RPCHandler(router).upgrade(apiPort, { context: services });
  const received: string[] = [];
  windowPort.on('message', (message) => received.push(String(message)));
  const api: Api = createORPCClient(new RPCLink({ port: windowPort }));
  async function close() {
    windowPort.close();
    await once(apiPort, 'close');
  }
  return { api, received, close };
}

describe('each file', () => {
  test.each(FILES)('is opened once, and only its first rows are parsed, to tell its kind: %s', async (name) => {
    uses.length = 0;
    expect(await recognise({ paths: [fixture(name)] })).toMatch(/^(?:export|class-table)$/);
    expect(uses).toEqual([`open ${name}`]);
  });

  test('is opened and parsed once for an import', async () => {
    uses.length = 0;
    expect((await read({ paths: FILES.map(fixture), options: {} })).refusal).toBeNull();
    expect(uses).toEqual(['open', 'parse'].flatMap((use) => FILES.map((name) => `${use} ${name}`)));
  });
});

test('a window is sent no answer but those of the rows that it asks for', async () => {
  const { api, received } = openWindow(startApi().services);
  const essaysReceived = () => [...new Set(received.join().match(/(?<=Essay number )\d+/g))].map(Number);
  const { importId } = await openImport(api, { paths: [quizOf(200)] });
  expect(await api.classImports.preview({ importId })).toMatchObject({ added: 200 });
  // The column mapper shows these.
  expect(essaysReceived()).toEqual([0, 1, 2, 3]);
  await api.classImports.rows({ importId, offset: 100, limit: 2 });
  await api.classImports.store({ importId });
  expect(essaysReceived()).toEqual([0, 1, 2, 3, 100, 101]);
});

describe('an import that waits for its backup', () => {
  async function storeAgain(meanwhile: (services: Services, screen: AbortController) => void) {
    const { api, services } = startApi();
    const target = await api.classImports.store({ importId: await openImportHere(services.workspace, [quizOf(2)]) });
    const screen = new AbortController();
    const { importId } = await openImport(api, { paths: [quizOf(3)] }, screen.signal);
    const { backups } = services.workspace;
    const before = backups.before.bind(backups);
    vi.spyOn(backups, 'before').mockImplementation((reason, change) => {
      meanwhile(services, screen);
      return before(reason, change);
    });
    await api.classImports.store({ importId, classId: target.classId, assignmentId: target.assignmentId! });
    return (await api.classes.get({ id: target.classId })).students;
  }

  test('is stored although its window lets go of it', async () => {
    expect(await storeAgain((_, screen) => screen.abort())).toHaveLength(3);
  });

  test('is not stored once all are cleared', async () => {
    await expect(storeAgain(({ workspace }) => pendingImportsIn(workspace).clear())).rejects.toThrow(GONE);
  });
});

describe('an import is dropped', () => {
  test('when it is stored, but not when that is refused', async () => {
    const { api, services } = startApi();
    const importId = await openImportHere(services.workspace, [quizOf(3)]);
    await expect(api.classImports.store({ importId, choices: { questions: { 0: 'left-out' } } })).rejects.toThrow(
      'Keep',
    );
    await api.classImports.store({ importId });
    await expect(api.classImports.store({ importId })).rejects.toThrow(GONE);
    expect(await api.classes.list()).toHaveLength(1);
  });

  test('when its screen is left or its window closes, while another window keeps its own', async () => {
    const { api, services } = startApi();
    const staying = openWindow(services);
    const closing = openWindow(services);
    const screen = new AbortController();
    const [left, closed, kept] = await Promise.all([
      openImport(staying.api, { paths: [quizOf(1)] }, screen.signal),
      openImport(closing.api, { paths: [quizOf(2)] }),
      openImport(staying.api, { paths: [quizOf(3)] }),
    ]);
    const preview = ({ importId }: { importId: string }) => api.classImports.preview({ importId });
    expect(await Promise.all([left, closed].map(preview))).toMatchObject([{ added: 1 }, { added: 2 }]);
    screen.abort();
    await closing.close();
    await vi.waitFor(() => expect(preview(left)).rejects.toThrow(GONE), 30_000);
    await expect(preview(closed)).rejects.toThrow(GONE);
    expect(await preview(kept)).toMatchObject({ added: 3 });
  });

  test('when a student is deleted, whom it would bring back', async () => {
    const { api, services } = startApi({ spawn: spawnBuiltWorker });
    const paths = [quizOf(3)];
    const { classId } = await api.classImports.store({ importId: await openImportHere(services.workspace, paths) });
    const importId = await openImportHere(services.workspace, paths);
    const { students } = await api.classes.get({ id: classId });
    expect(await erase(api, { classId, studentId: students[0].id })).toBe('deleted');
    await expect(api.classImports.store({ importId, classId })).rejects.toThrow(GONE);
    await expect(api.classImports.rows({ importId })).rejects.toThrow(GONE);
    expect((await api.classes.get({ id: classId })).students).toEqual(students.slice(1));
  });

  test('if all are cleared while its files are being read', async () => {
    const { api, services } = startApi();
    const opening = openImportHere(services.workspace, [quizOf(3)]);
    pendingImportsIn(services.workspace).clear();
    await expect(api.classImports.preview({ importId: await opening })).rejects.toThrow(GONE);
  });
});
