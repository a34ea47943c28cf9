import { Refusal } from '../common/refusal';
import { someOf } from '../common/words';
import { textKey } from './cells';
import { displayNames, matchStudents, mergeIdentities } from './students/roster';
import type { Identity } from './students/identity';
import { readAttemptTimes } from './attempt-times';
import { findFileStudents } from './students/file-students';
import { type Candidate, latestAnswers } from './latest-answers';
import { guessWideColumns, wideLayout } from './layouts/wide';
import { linkListed, withDetails } from './questions/link-listed';
import { fileToMap, openFiles, type ReadFile, readFile } from './open-files';
import type { MappableTable, SubmissionOptions, Submissions, SubmittedQuestion } from './types';

type Doubts = NonNullable<Submissions['doubts']>;

const PREVIEW_ROWS = 8;
/** Students times questions. More than this comes only from columns that were misread. */
const MOST_ANSWERS = 2_000_000;

/** Reads any mix of answers, rosters and tables of questions as one class's work on one assignment. */
export async function readSubmissions(paths: string[], options: SubmissionOptions = {}): Promise<Submissions> {
  const opened = await openFiles(paths, options);
  const mappedHeader = options.layout && fileToMap(opened).table.header.cells.join('\n');
  const files = opened.map((file) =>
    readFile(file, file.table.header.cells.join('\n') === mappedHeader ? options.layout : undefined),
  );
  const holding = (kind: ReadFile['holds']): ReadFile[] => files.filter(({ holds }) => holds === kind);

  const notes = files.flatMap((file) => file.notes);
  const students: Identity[] = [];
  let questions: SubmittedQuestion[] = [];
  const candidates: Candidate[][] = [];
  const doubts: Doubts = [];
  // Rosters come first, since they spell names best and link the identifiers of different systems.
  for (const file of [...holding('students'), ...holding('answers')]) {
    const own = findFileStudents(file.attempts, file.name);
    const joined = joinStudents(students, own.students, file.name);
    const places = file.questions.map((question) => joinQuestion(questions, question));
    const { times, certain, notes: timeNotes } = readAttemptTimes(file.attempts, file.name);
    notes.push(...own.notes, ...joined.doubts.map(({ note }) => note), ...timeNotes);
    doubts.push(...joined.doubts);
    candidates.push(
      file.attempts.flatMap(({ line, answers, withoutText = [], lmsPoints, number, unfinished }, at) => {
        const student = joined.positions[own.owners[at]];
        const shared = { file: file.name, line, student, number, unfinished, time: times[at] };
        const submittedAt = certain ? times[at] : null;
        const candidateAt = (question: number) => ({
          ...shared,
          submittedAt,
          question: places[question],
          lmsPoints: lmsPoints?.get(question),
        });
        return [
          ...[...answers].map(([question, text]) => ({ ...candidateAt(question), text })),
          ...[...withoutText].map(([question, why]) => ({ ...candidateAt(question), text: '', withoutText: why })),
        ];
      }),
    );
  }
  if (students.length * questions.length > MOST_ANSWERS) {
    throw new Refusal(
      `These files would give ${students.length} students ${questions.length} questions each. Check the columns, or import one assignment at a time.`,
    );
  }
  const latest = latestAnswers(candidates.flat(), students, questions.length);

  const lists = holding('questions');
  const listed: SubmittedQuestion[] = [];
  for (const question of lists.flatMap((list) => list.questions)) joinQuestion(listed, question);
  if (questions.length === 0) {
    questions = listed;
  } else if (lists.length > 0) {
    const ordered = holding('answers').some((file) => file.questions.length === questions.length);
    const linked = linkListed(questions, listed, { file: lists.map(({ name }) => name).join(' and '), ordered });
    questions = linked.questions;
    notes.push(...linked.notes);
  }
  return {
    files: files.map(({ name, title }) => ({ name, format: title })),
    students,
    questions,
    answers: latest.answers,
    notes: [...notes, ...latest.notes],
    doubts,
  };
}

/** Works on a table that `readSubmissions` refuses because no layout fits it, so that one can be chosen. */
export async function describeTable(paths: string[], options: SubmissionOptions = {}): Promise<MappableTable> {
  const { table, headings, format } = fileToMap(await openFiles(paths, options));
  return {
    name: table.name,
    header: headings,
    firstRows: table.rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
    sheets: table.sheets,
    layout: options.layout ?? format?.layout?.(table) ?? wideLayout(guessWideColumns(table)),
  };
}

/** Adds those who are not yet among `students`, and gives everyone's position there. */
function joinStudents(
  students: Identity[],
  incoming: Identity[],
  file: string,
): { positions: number[]; doubts: Doubts } {
  const matches = matchStudents(students, incoming);
  const positions = matches.map((match, at) => {
    if (match.kind !== 'same') return students.push(incoming[at]) - 1;
    students[match.student] = mergeIdentities(students[match.student], incoming[at]);
    return match.student;
  });
  const names = displayNames(students);
  const doubts = matches.flatMap((match, at) => {
    if (match.kind !== 'doubtful') return [];
    const note = `"${names[positions[at]]}" in ${file} is kept as a separate student, but may be ${match.candidates.length > 1 ? 'one of ' : ''}${someOf(match.candidates.map((student) => names[student]))}. ${match.reason}`;
    return { student: positions[at], candidates: match.candidates, reason: match.reason, note };
  });
  return { positions, doubts };
}

/** Two files, such as those of two sections, share a question that has the same label in both. */
function joinQuestion(questions: SubmittedQuestion[], question: SubmittedQuestion): number {
  const position = questions.findIndex(({ label }) => textKey(label) === textKey(question.label));
  if (position < 0) return questions.push(question) - 1;
  questions[position] = withDetails(question, questions[position]);
  return position;
}
