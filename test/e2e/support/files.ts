import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { ROOT } from './programs';

export const fixture = (name: string): string => join(ROOT, 'test/fixtures', name);

export const readCsv = (path: string): Record<string, string>[] =>
  Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;

/** A temporary folder for a workspace, and for the files that go in and out of it. */
export class Scratch {
  readonly folder = mkdtempSync(join(tmpdir(), 'tracemark-e2e-'));
  readonly home = this.path('workspace');

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, content: string | Buffer): string {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const CLASS = { students: 50, responses: 24 };

export const pupil = (index: number): string => `pupil-${String(index + 1).padStart(2, '0')}`;

/** A log that any model can learn: the earlier a skill is listed, the easier. The first student skips the last skill. */
export function classLog(skills: string[]): string {
  const rows = [];
  for (let student = 0; student < CLASS.students; student++) {
    const practised = student === 0 ? skills.length - 1 : skills.length;
    for (let step = 0; step < CLASS.responses; step++) {
      const skill = step % practised;
      const luck = (student + Math.floor(step / practised)) % skills.length;
      rows.push({ student: pupil(student), skill: skills[skill], correct: Number(luck >= skill) });
    }
  }
  return Papa.unparse(rows);
}
