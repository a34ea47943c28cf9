import { mentionsIn } from '../../classroom/privacy/mentions';
import { cameFrom, Subject, type SubjectRequest } from '../../classroom/privacy/subject';
import type { ClassOrigin, Mention, StoredText, Trace } from '../../classroom/privacy/types';
import { messageOf } from '../../common/refusal';
import { countOf, someOf } from '../../common/wording';
import { sourcesOf } from '../../studies/study';
import { openTables } from '../../tables/open-tables';
import { unescapeFormula } from '../../tables/write-csv';
import { readAnswers } from '../answer-sets/answer-files';
import { readStoredLog } from '../datasets/log-files';
import { readRecipe } from '../datasets/recipe-files';
import { StudyFolder } from '../studies/study-folder';
import { readModel } from '../training/run-files';
import { unreadableBackups } from './backup-eraser';

/** Something stored whose files can be searched. */
export type Haystack = Pick<Trace, 'id' | 'name'> & { origin?: ClassOrigin } & (
    | { kind: 'dataset' | 'answer-set' | 'study'; folder: string; report?: object }
    | { kind: 'run'; models: string[]; predictions: string }
  );

export interface TraceRequest extends SubjectRequest {
  workspaceFolder: string;
  texts: StoredText[];
  haystacks: Haystack[];
}

async function studentsOfRun(models: string[], predictions: string): Promise<string[]> {
  const students = new Set<string>();
  for (const file of models) {
    const { trainedOn, validatedOn } = await readModel(file);
    for (const student of [...trainedOn, ...validatedOn]) students.add(student);
  }
  const [table] = await openTables(predictions, { encoding: 'utf-8' });
  for await (const rows of table.rows()) {
    for (const { line, cells } of rows) if (line > 1) students.add(unescapeFormula(cells[0]));
  }
  return [...students];
}

/** A study's runs hold nothing that its copies of the data do not. Public benchmarks are left out. */
function copiesIn({ id, name }: Haystack, folder: StudyFolder): Haystack[] {
  const sets = [...folder.read().sets].filter((set) => !('benchmark' in set && set.benchmark));
  return sourcesOf<{ hash: string }>({ sets }).flatMap(({ kind, source }): Haystack[] =>
    kind === 'textbook'
      ? []
      : [{ id, name, kind: kind === 'log' ? 'dataset' : 'answer-set', folder: folder.dataFolder(source.hash) }],
  );
}

/** The keys and texts in it, however deep. */
const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.entries(value ?? {}).flatMap(([key, part]) => [key, ...textsIn(part)]);

/** The record of an import can quote a file's name, a sheet's, a heading or a cell. */
async function searchImportRecord(haystack: Haystack, subject: Subject): Promise<string | null> {
  if (haystack.kind === 'run') return null;
  const texts = textsIn([haystack.report, await readRecipe(haystack.folder)]).filter((text) => /\D/.test(text));
  const namesThem = texts.some((text) => subject.rewrite({ kind: 'title', text, classId: null }) !== text);
  return namesThem ? 'The record of its import names them.' : null;
}

/** What was found, in words. */
async function search(haystack: Haystack, subject: Subject): Promise<string | null> {
  return (await searchData(haystack, subject)) ?? searchImportRecord(haystack, subject);
}

async function searchData(haystack: Haystack, subject: Subject): Promise<string | null> {
  if (haystack.kind === 'study') {
    for (const copy of copiesIn(haystack, new StudyFolder(haystack.folder))) {
      const reason = await search(copy, subject);
      if (reason) return reason;
    }
    return null;
  }
  if (haystack.kind === 'answer-set') {
    const answers = await readAnswers([haystack.folder]);
    const theirs = answers.filter((answer) => subject.wrote(answer));
    if (theirs.length > 0) return `Has ${countOf(theirs.length, 'answer')} in their words.`;
    if (cameFrom(haystack.origin, subject)) return 'Was copied from this class, with their earlier answers.';
    const classId = haystack.origin?.classId ?? null;
    const texts = new Set(answers.flatMap(({ text, question }) => [text, question.text, ...question.references]));
    const naming = [...texts].filter((text) => subject.rewrite({ kind: 'answer', text, classId }) !== text);
    return naming.length > 0
      ? `Names them in ${countOf(naming.length, 'answer or question', 'answers or questions')}.`
      : null;
  }
  const students =
    haystack.kind === 'run'
      ? await studentsOfRun(haystack.models, haystack.predictions)
      : (await readStoredLog(haystack.folder)).students;
  const found = students.filter((student) => subject.isStudent(student));
  if (found.length === 0) return null;
  return `${haystack.kind === 'run' ? 'Its models or predictions name' : 'Has the responses of'} ${someOf(found, 3)}.`;
}

export async function findTraces(request: TraceRequest): Promise<{ mentions: Mention[]; traces: Trace[] }> {
  const subject = new Subject(request);
  const traces = unreadableBackups(request.workspaceFolder);
  for (const haystack of request.haystacks) {
    const reason = await search(haystack, subject).catch((error) => `Could not be searched: ${messageOf(error)}`);
    if (reason) traces.push({ kind: haystack.kind, id: haystack.id, name: haystack.name, reason });
  }
  return { mentions: mentionsIn(request.texts, subject), traces };
}

export { reviewNames } from '../../classroom/privacy/name-review';
export { researchFiles } from '../../classroom/privacy/research-files';
export { eraseFromBackups } from './backup-eraser';
