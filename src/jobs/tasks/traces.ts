import { Likeness } from '../../classroom/privacy/likeness';
import type { ClassOrigin, Trace } from '../../classroom/privacy/types';
import type { ClassRecord } from '../../classroom/types';
import { messageOf } from '../../common/refusal';
import { countOf, someOf } from '../../common/words';
import { sourcesOf } from '../../studies/study';
import { openTables } from '../../tables/open-tables';
import { unescapeFormula } from '../../tables/write-csv';
import { readAnswers } from '../../workspace/answer-files';
import { readStoredLog } from '../../workspace/log-files';
import { readModel } from '../../workspace/run-files';
import { StudyFolder } from '../../workspace/study-folder';

/** Something stored whose files can be searched. */
export type Haystack = Pick<Trace, 'id' | 'name'> & { origin?: ClassOrigin } & (
    | { kind: 'dataset' | 'answer-set' | 'study'; folder: string }
    | { kind: 'run'; models: string[]; predictions: string }
  );

export interface TraceRequest {
  record: ClassRecord;
  studentId?: number;
  haystacks: Haystack[];
}

async function studentsOfRun(models: string[], predictions: string): Promise<string[]> {
  const students = new Set<string>();
  for (const file of models) {
    const { trainedOn, validatedOn } = await readModel(file);
    for (const student of [...trainedOn, ...validatedOn]) students.add(student);
  }
  const [table] = await openTables(predictions, { stream: true });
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

/** What was found, in words. */
async function search(haystack: Haystack, likeness: Likeness): Promise<string | null> {
  if (haystack.kind === 'study') {
    for (const copy of copiesIn(haystack, new StudyFolder(haystack.folder))) {
      const reason = await search(copy, likeness);
      if (reason) return reason;
    }
    return null;
  }
  if (haystack.kind === 'answer-set') {
    const theirs = (await readAnswers([haystack.folder])).filter((answer) => likeness.wrote(answer));
    if (theirs.length > 0) return `Has ${countOf(theirs.length, 'answer')} in their words.`;
    return likeness.isAmong(haystack.origin) ? 'Was copied from this class, with their earlier answers.' : null;
  }
  const students =
    haystack.kind === 'run'
      ? await studentsOfRun(haystack.models, haystack.predictions)
      : (await readStoredLog(haystack.folder)).students;
  const found = students.filter((student) => likeness.isStudent(student));
  if (found.length === 0) return null;
  return `${haystack.kind === 'run' ? 'Its models or predictions name' : 'Has the responses of'} ${someOf(found, 3)}.`;
}

export async function findTraces({ record, studentId, haystacks }: TraceRequest): Promise<Trace[]> {
  const likeness = new Likeness(record, studentId);
  const traces = likeness.tracesInClass();
  for (const haystack of haystacks) {
    const reason = await search(haystack, likeness).catch((error) => `Could not be searched: ${messageOf(error)}`);
    if (reason) traces.push({ kind: haystack.kind, id: haystack.id, name: haystack.name, reason });
  }
  return traces;
}
