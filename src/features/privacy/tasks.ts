import { mentionsIn } from '../../classroom/privacy/mentions';
import { cameFrom, DataSubject, type DataSubjectSource } from '../../classroom/privacy/data-subject';
import type { ClassOrigin, ErasureTarget, Mention, StoredText, Trace } from '../../classroom/privacy/types';
import { messageOf } from '../../common/refusal';
import { countOf, someOf } from '../../common/wording';
import { sourcesOf } from '../../studies/study';
import { openTables } from '../../tables/open-tables';
import { unescapeFormula } from '../../tables/write-csv';
import type { Log } from '../../tracing/log';
import { readStoredAnswers } from '../answer-sets/answer-files';
import { readStoredLog } from '../datasets/log-files';
import { readRecipe } from '../datasets/recipe-files';
import type { HandedOutPack } from '../packs/types';
import { StudyFolder } from '../studies/study-folder';
import { readModel } from '../training/run-files';
import { unreadableBackups } from './backup-eraser';
import { searchBackups } from './earlier-selves';

interface Findings {
  mentions: Mention[];
  traces: Trace[];
  selves: ErasureTarget[];
  /** Those that the backups record. */
  packs: HandedOutPack[];
}

/** Something stored whose files can be searched. */
export type Searchable = Pick<Trace, 'id' | 'name'> & { origin?: ClassOrigin } & (
    | { kind: 'dataset' | 'answer-set' | 'study'; folder: string; report?: object }
    | { kind: 'run'; models: string[]; predictions: string }
  );

interface TraceRequest extends DataSubjectSource {
  workspaceFolder: string;
  texts: StoredText[];
  searchables: Searchable[];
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
function copiesIn({ id, name }: Searchable, folder: StudyFolder): Searchable[] {
  const sets = [...folder.read().sets].filter((set) => !('benchmark' in set && set.benchmark));
  return sourcesOf<{ hash: string }>({ sets }).flatMap(({ kind, source }): Searchable[] =>
    kind === 'textbook'
      ? []
      : [{ id, name, kind: kind === 'log' ? 'dataset' : 'answer-set', folder: folder.dataFolder(source.hash) }],
  );
}

/** The keys and texts in it, however deep. */
const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.entries(value ?? {}).flatMap(([key, part]) => [key, ...textsIn(part)]);

const namesThem = (texts: string[], subject: DataSubject): boolean =>
  texts.some((text) => /\D/.test(text) && subject.rewrite({ kind: 'title', text, classId: null }) !== text);

const searchGroups = (groups: string[] | undefined, subject: DataSubject): string | null =>
  namesThem([...new Set(groups)], subject) ? 'Names them in a group.' : null;

/** The record of an import can quote a file's name, a sheet's, a heading or a cell. */
async function searchImportRecord(searchable: Searchable, subject: DataSubject): Promise<string | null> {
  if (searchable.kind === 'run') return null;
  const texts = textsIn([searchable.report, await readRecipe(searchable.folder)]);
  return namesThem(texts, subject) ? 'The record of its import names them.' : null;
}

/** Says what was found, or gives null. */
async function search(searchable: Searchable, subject: DataSubject): Promise<string | null> {
  return (await searchData(searchable, subject)) ?? searchImportRecord(searchable, subject);
}

async function searchData(searchable: Searchable, subject: DataSubject): Promise<string | null> {
  if (searchable.kind === 'study') {
    for (const copy of copiesIn(searchable, new StudyFolder(searchable.folder))) {
      const reason = await search(copy, subject);
      if (reason) return reason;
    }
    return null;
  }
  if (searchable.kind === 'answer-set') {
    const answers = await readStoredAnswers(searchable.folder);
    const theirs = answers.filter((answer) => subject.wrote(answer));
    if (theirs.length > 0) return `Has ${countOf(theirs.length, 'answer')} in their words.`;
    if (cameFrom(searchable.origin, subject.selves)) return 'Was copied from this class, with their earlier answers.';
    const classId = searchable.origin?.classId ?? null;
    const texts = new Set(answers.flatMap(({ text, question }) => [text, question.text, ...question.references]));
    const naming = [...texts].filter((text) => subject.rewrite({ kind: 'answer', text, classId }) !== text);
    if (naming.length === 0)
      return searchGroups(
        answers.map(({ group = '' }) => group),
        subject,
      );
    return `Names them in ${countOf(naming.length, 'answer or question', 'answers or questions')}.`;
  }
  const { students, groups }: Pick<Log, 'students' | 'groups'> =
    searchable.kind === 'run'
      ? { students: await studentsOfRun(searchable.models, searchable.predictions) }
      : await readStoredLog(searchable.folder);
  const found = students.filter((student) => subject.isStudent(student)).map((id) => subject.nameFor(id));
  if (found.length === 0) return searchGroups(groups, subject);
  return `${searchable.kind === 'run' ? 'Its models or predictions name' : 'Has the responses of'} ${someOf(found, 3)}.`;
}

export async function findTraces(request: TraceRequest): Promise<Findings> {
  const subject = new DataSubject(request);
  const traces = unreadableBackups(request.workspaceFolder);
  const { selves, packs } = searchBackups(request.workspaceFolder, traces, subject);
  for (const self of selves) subject.addEarlierSelf(self);
  for (const searchable of request.searchables) {
    const reason = await search(searchable, subject).catch((error) => `Could not be searched: ${messageOf(error)}`);
    if (reason) traces.push({ kind: searchable.kind, id: searchable.id, name: searchable.name, reason });
  }
  return { mentions: mentionsIn(request.texts, subject), traces, selves: subject.selves, packs };
}

export { reviewNames } from '../../classroom/privacy/name-review';
export { researchFiles } from '../../classroom/privacy/research-files';
export { eraseFromBackups } from './backup-eraser';
