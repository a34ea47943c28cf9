import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { create } from 'tar';
import { expect, test } from 'vitest';
import { marksIn } from '../../src/features/marking/store';
import { APPLICATION_ID } from '../../src/workspace/database-file';
import { migrations } from '../../src/workspace/migrations';
import { startApi } from '../support/api';
import { runCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

const ASSIGNMENT = 'd497ee2d-cc6f-49c3-b8cd-e04666b58117';
const rubricOf = (...worth: number[]) =>
  worth.map((points, place) => ({ id: `k${place}`, text: 'A point', points, key: 'qwt'[place] }));

/** Marks as version 5 stored them, each with the points that version 5 showed for it. */
const CASES: [question: { points: number; rubric?: object[] }, mark: object, earned: number][] = [
  [{ points: 3 }, { mark: 'correct' }, 3],
  [{ points: 3 }, { mark: 'partial' }, 1.5],
  [{ points: 3, rubric: rubricOf(1, 2) }, { mark: 'incorrect' }, 0],
  [{ points: 4 }, { mark: 'correct', points: 3 }, 3],
  [{ points: 4 }, { mark: 'correct', points: 0 }, 0],
  [{ points: 2, rubric: rubricOf(1, 1) }, { mark: 'partial', points: 1.333333, keyPoints: ['k0'] }, 1.333333],
  [{ points: 6, rubric: rubricOf(3, 3, 0) }, { mark: 'partial', keyPoints: ['k0', 'k1'] }, 6],
  [{ points: 8, rubric: rubricOf(3, 3, 2) }, { mark: 'correct', keyPoints: ['k0', 'k1'] }, 6],
  [{ points: 1, rubric: rubricOf(1, 1, 1) }, { mark: 'correct', keyPoints: ['k0', 'k2'] }, 1],
  [{ points: 2, rubric: rubricOf(0.1, 0.2, 1.7) }, { mark: 'partial', keyPoints: ['k0', 'k1'] }, 0.3],
  [{ points: 2, rubric: rubricOf(1, 1) }, { mark: 'incorrect', keyPoints: [] }, 0],
  [{ points: 2 }, { mark: 'partial', keyPoints: [] }, 1],
  [{ points: 0, rubric: rubricOf(0) }, { mark: 'correct', points: 0, keyPoints: ['k0'] }, 0],
];

/** Each case is a question with one answer. Its mark was given, cleared and given again, and the last step was undone. */
function writeVersion5(path: string) {
  const sqlite = new Sqlite(path);
  sqlite.exec(`${migrations.slice(0, 5).join('')}
    PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 5;
    INSERT INTO classes VALUES ('c', 'Year 9', 0, '{"textbookIds":[]}');
    INSERT INTO students VALUES (1, 'c', '{"name":"Ann","login":"","email":"","number":"","canvasId":""}');
    INSERT INTO assignments VALUES ('${ASSIGNMENT}', 'c', 'Quiz', 0)`);
  const insert = (table: string, ...values: unknown[]) =>
    sqlite
      .prepare(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`)
      .run(values.map((value) => (value && typeof value === 'object' ? JSON.stringify(value) : value)));
  CASES.forEach(([question, mark], place) => {
    const id = place + 1;
    const given = { points: null, keyPoints: null, origin: 'group', markedAt: 1798581703407, ...mark };
    insert('questions', id, ASSIGNMENT, {
      label: `Q${id}`,
      text: '',
      references: [],
      skills: [],
      rubric: [],
      ...question,
    });
    insert('answers', id, id, 1, 'answered', 'Light', null, given);
    const [without, marked] = [null, given].map((given) => ({ id, given, pulledOut: false, commentIds: [] }));
    insert('actions', id, ASSIGNMENT, id, 'mark', 0, 0, null);
    insert('changes', id, id, without, marked);
    insert('actions', 100 + id, ASSIGNMENT, id, 'clear', 0, 1, null);
    insert('changes', 100 + id, id, marked, without);
  });
  sqlite.close();
}

const BACKUP = '2026-01-12.db';

const ways: Record<string, (home: string) => unknown> = {
  'in place': (home) => writeVersion5(join(home, 'workspace.db')),
  async 'from a workspace file'(home) {
    const cwd = temporaryFolder();
    writeVersion5(join(cwd, 'workspace.db'));
    await create({ cwd, gzip: true, file: join(cwd, 'old.tracemark') }, ['workspace.db']);
    await runCommand(['workspace', 'import', join(cwd, 'old.tracemark')], { TRACEMARK_HOME: home });
  },
  async 'from a backup'(home) {
    await startApi({ workspaceFolder: home }).services.close();
    mkdirSync(join(home, 'backups'), { recursive: true });
    writeVersion5(join(home, 'backups', BACKUP));
    await runCommand(['workspace', 'restore', BACKUP], { TRACEMARK_HOME: home });
  },
};

test.each(Object.keys(ways))('marks of version 5 keep their points %s, through undo and redo too', async (way) => {
  const workspaceFolder = temporaryFolder();
  await ways[way](workspaceFolder);
  const { api, services } = startApi({ workspaceFolder });
  const answers = () => CASES.map((_, place) => marksIn(services.workspace).sheet(place + 1).answers[0]);
  const earned = () => answers().map(({ score }) => score.points);
  async function travel(direction: 'undo' | 'redo') {
    for (let step = 0; step < CASES.length; step++)
      await api.marks[direction]({ tab: 'desktop', assignmentId: ASSIGNMENT });
    return earned();
  }
  const [marked, unmarked] = [CASES.map(([, , points]) => points), CASES.map(() => null)];

  expect(earned()).toEqual(marked);
  expect(answers()[5].given).toEqual({
    kind: 'points',
    points: 1.333333,
    outOf: 2,
    ticks: { made: ['k0'], missing: ['k1'] },
    origin: 'group',
    markedAt: 1798581703407,
  });
  expect(await travel('redo')).toEqual(unmarked);
  expect(await travel('undo')).toEqual(marked);
  expect(await travel('undo')).toEqual(unmarked);
  expect(await travel('redo')).toEqual(marked);
});
