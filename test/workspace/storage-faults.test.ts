import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { logBug } from '../../src/common/log-bug';
import { storageFault } from '../../src/common/storage-fault';
import { classesIn } from '../../src/features/classes/store';
import { marksIn } from '../../src/features/marking/store';
import { Database } from '../../src/workspace/database';
import { SCIENCE } from '../features/exports/mark-books';
import { startApi } from '../support/api';
import { seedClass } from '../support/seed-class';
import { temporaryFolder } from '../support/temporary-folder';

const inOwnMounts = (script: string, env = {}) =>
  spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', script], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
const canMount = inOwnMounts('mount -t tmpfs none /tmp').status === 0;

test.runIf(canMount).each([
  [
    'full',
    'cat /dev/zero > "$TRACEMARK_HOME/filler"',
    'rm "$TRACEMARK_HOME/filler"',
    /The disk (is full|could not be read or written.* has room)/,
  ],
  ['read-only', 'mount -o remount,ro "$TRACEMARK_HOME"', 'mount -o remount,rw "$TRACEMARK_HOME"', /read-only/],
])('a disk that is %s is named as the cause, and the workspace is whole afterwards', (_, spoil, mend, message) => {
  const { stdout } = inOwnMounts(
    `mount -t tmpfs -o size=4m none "$TRACEMARK_HOME"
     tar -xf test/fixtures/format-1/database-5.tracemark -C "$TRACEMARK_HOME"
     ${spoil}; node out/main/cli.js runs 2>&1; ${mend}; node out/main/cli.js runs`,
    { TRACEMARK_HOME: temporaryFolder() },
  );
  const [refusal, , run] = stdout.split('\n');
  expect(refusal).toMatch(/^tracemark: The workspace in .* cannot be opened\./);
  expect(refusal).toMatch(message);
  expect(run).toContain('First run');
});

test('a transaction that fills the disk fails with that cause, and leaves nothing', () => {
  const database = new Database(join(temporaryFolder(), 'workspace.db'), false);
  onTestFinished(() => database.close());
  database.all('PRAGMA max_page_count = 1');
  const fill = () =>
    database.transaction(() => {
      database.run("INSERT INTO preferences VALUES ('small', '')");
      database.run("INSERT INTO preferences VALUES ('large', hex(zeroblob(100000)))");
    });
  expect(fill).toThrow(expect.toSatisfy((error) => storageFault(error)?.startsWith('The disk is full.') === true));
  expect(database.all('SELECT * FROM preferences')).toEqual([]);
});

test('a mark that cannot be written is refused with the cause, and can be given once the disk works', async () => {
  const { api, services, workspaceFolder } = startApi();
  const record = seedClass(workspaceFolder, SCIENCE);
  const database: Database = Reflect.get(marksIn(services.workspace), 'database');
  const give = () =>
    api.marks.give({ answerIds: [record.assignments[0].answers[8].id], mark: 'partial', origin: 'single' });
  database.run('PRAGMA query_only = ON');
  await expect(give()).rejects.toThrow(/^A folder is read-only.*What was saved before is safe/);
  expect(classesIn(services.workspace).record(record.id)).toEqual(record);
  database.run('PRAGMA query_only = OFF');
  await give();
  expect(classesIn(services.workspace).record(record.id).assignments[0].answers[8].given).toMatchObject({
    verdict: 'partial',
  });
});

test("an unexpected error is logged without its message, which may quote a student's answer", () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  logBug(new SyntaxError('Unexpected "Ana wrote\n   at once"'));
  expect(logged.mock.calls.join()).toMatch(/^An unexpected SyntaxError occurred\.\n\s+at .*storage-faults/);
  expect(logged.mock.calls.join()).not.toMatch(/Ana|at once/);
});
