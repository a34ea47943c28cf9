import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import Papa from 'papaparse';
import type { FileChoice, GradebookOptions, Mark } from '../../../src/api/types';
import { exportFile } from '../../../src/classroom/export/export-file';
import { classesIn } from '../../../src/features/classes/store';
import { readMarkBook } from '../../../src/features/exports/store';
import { fillGradebook } from '../../../src/features/exports/tasks';
import { marksIn } from '../../../src/features/marking/store';
import { openImportHere, startApi } from '../../support/api';
import { feedbackSheets } from '../../support/feedback';
import { temporaryFolder } from '../../support/temporary-folder';
import { fileWith } from '../../tracing/import/helpers';

export const fixture = (name: string) => resolve('test/fixtures', name);
export const fixtureText = (name: string) => readFileSync(fixture(name), 'utf8');

export const fileOf = (lines: string | string[], name = 'quiz.csv') => fileWith([lines].flat().join('\n'), name);

/** Imports, marks and exports in a workspace of its own. Each step is on the assignment that was last imported. */
export function startTeaching(workspaceFolder = temporaryFolder()) {
  const { api, services } = startApi({ workspaceFolder });
  const classes = classesIn(services.workspace);
  const marks = marksIn(services.workspace);
  type Preview = Omit<Parameters<typeof api.classImports.preview>[0], 'importId'>;
  let assignmentId = '';

  const record = () => classes.assignmentRecord(assignmentId);

  /** The export tasks run here and not in a worker, which would take a second each time. */
  const book = () => readMarkBook(services.workspace, { assignmentId });

  const preview = async (paths: string | string[], input: Preview = {}) =>
    api.classImports.preview({ importId: await openImportHere(services.workspace, [paths].flat()), ...input });

  const text = async (choice: FileChoice) => Buffer.from((await exportFile(book(), choice)).bytes).toString();
  const table = async (kind: 'students' | 'answers') =>
    Papa.parse<Record<string, string>>(await text({ kind }), { header: true, skipEmptyLines: true }).data;

  return {
    sheets: () => feedbackSheets(book()),
    api,
    workspace: services.workspace,
    record,
    preview,
    text,
    table,
    summary: () => api.exports.summary({ assignmentId }),
    totals: async () =>
      (await table('students')).map(({ status, total, maximum }) => (total ? `${total}/${maximum}` : status)),

    async bring(paths: string | string[], input: Preview = {}) {
      const shown = await preview(paths, input);
      const { importId, target } = shown;
      const stored = await api.classImports.store({ importId, ...target, choices: input.choices });
      assignmentId = stored.assignmentId!;
      return shown;
    },

    /** Every answer that waits for a mark. */
    markAll(mark: Mark) {
      for (const { id, status, given } of record().answers) {
        if (!given && (status === 'answered' || status === 'attachment')) marks.give([id], { mark, origin: 'single' });
      }
    },

    async send(path: string, options: GradebookOptions = {}) {
      const { preview, file } = await fillGradebook({ book: book(), path, options });
      return { ...preview, saved: file && Buffer.from(file.bytes).toString() };
    },
  };
}
