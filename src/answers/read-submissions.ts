// Reads any mix of answers, rosters and tables of questions as one class's work on one assignment.
import { Refusal } from '../common/refusal';
import { countOf } from '../common/wording';
import { textKey } from './cells';
import type { Attempt } from './format';
import { type AttemptAnswer, latestAnswers } from './latest-answers';
import { answerCount, type OpenedFile, openFiles, type ReadFile, readFile, type ReadOptions } from './open-files';
import { MOST_ANSWERS, tooManyAnswers } from './open-table';
import { linkToQuestionList, withDetails } from './questions/link-listed';
import { type FileAttempts, identifyStudents } from './students/identify-students';
import { withTidySections } from './students/sections';
import { readAttemptTimes } from './times/attempt-times';
import type { Sameness, Submissions, SubmittedQuestion } from './types';

/** A file, with the position of each of its questions among those of all the files. */
type PlacedFile = ReadFile & FileAttempts;

export async function readSubmissions(paths: string[], options: ReadOptions = {}): Promise<Submissions> {
  return submissionsIn(await openFiles(paths, options), options.sameness);
}

export async function submissionsIn(opened: OpenedFile[], sameness?: Sameness): Promise<Submissions> {
  const readFiles: ReadFile[] = [];
  let answersLeft = MOST_ANSWERS;
  for (const file of opened) {
    const read = await readFile(file, answersLeft);
    answersLeft -= answerCount(read);
    readFiles.push(read);
  }
  const files = withTidySections(readFiles);
  const holding = (kind: ReadFile['holds']): ReadFile[] => files.filter(({ holds }) => holds === kind);

  checkOneKind(holding('answers'));
  const asked = joinQuestions([...holding('students'), ...holding('answers')]);
  const { students, owners, doubts, notes: studentNotes } = identifyStudents(asked.files, sameness);
  if (students.length * asked.questions.length > MOST_ANSWERS) {
    const size = `${countOf(students.length, 'student')} with ${countOf(asked.questions.length, 'question')} each`;
    throw tooManyAnswers(`These files hold ${size}, which makes`);
  }
  const perFile = asked.files.map((file) => candidatesIn(file, owners));
  const latest = latestAnswers(
    perFile.flatMap(({ candidates }) => candidates),
    students,
    asked.questions.length,
  );

  const linked = withListedDetails(asked.questions, holding('questions'), holding('answers'));
  return {
    files: files.map(({ name, title }) => ({ name, format: title })),
    traits: Object.assign({}, ...files.map(({ traits }) => traits)),
    students,
    questions: linked.questions,
    maxima: asked.questions.map(({ points }) => points),
    answers: latest.answers,
    notes: [
      ...files.flatMap(({ notes }) => notes),
      ...studentNotes,
      ...doubts.map(({ note }) => note),
      ...perFile.flatMap(({ notes }) => notes),
      ...linked.notes,
      ...latest.notes,
    ],
    doubts,
  };
}

/** Points and a text for one question would pass for two attempts, and one of them would be left out. */
function checkOneKind(files: ReadFile[]): void {
  const sheet = files.find(({ traits }) => traits?.isPointsSheet);
  const written = files.find(({ traits }) => !traits?.isPointsSheet);
  if (!sheet || !written) return;
  throw new Refusal(
    `${sheet.name} is read as points, and ${written.name} as answers. Import the answers first, then add the points to that assignment.`,
  );
}

/** Two files, such as those of two sections, share a question that has the same label in both. */
function joinQuestions(files: ReadFile[]): { questions: SubmittedQuestion[]; files: PlacedFile[] } {
  const questions: SubmittedQuestion[] = [];
  const positions = new Map<string, number>();
  const placed = files.map((file) => ({
    ...file,
    places: file.questions.map((question) => {
      const position = positions.get(textKey(question.label)) ?? questions.length;
      positions.set(textKey(question.label), position);
      questions[position] = withDetails(question, questions[position]);
      return position;
    }),
  }));
  return { questions, files: placed };
}

function candidatesIn(
  { name, attempts, places, dayOffset }: PlacedFile,
  owners: Map<Attempt, number>,
): { candidates: AttemptAnswer[]; notes: string[] } {
  const { times, certain, notes } = readAttemptTimes(attempts, name, dayOffset);
  const candidates = attempts.flatMap((attempt, row) => {
    const { line, answers, withoutText, lmsPoints, number, unfinished } = attempt;
    return [...answers.keys(), ...(withoutText?.keys() ?? [])].map((question): AttemptAnswer => ({
      file: name,
      line,
      student: owners.get(attempt) as number,
      question: places[question],
      number,
      unfinished,
      time: times[row],
      submittedAt: certain ? times[row] : null,
      text: answers.get(question) ?? '',
      withoutText: withoutText?.get(question),
      lmsPoints: lmsPoints?.get(question),
    }));
  });
  return { candidates, notes };
}

/** The questions that were answered, with what the tables of questions add. Without answers, the tables' own. */
function withListedDetails(
  asked: SubmittedQuestion[],
  lists: ReadFile[],
  answerFiles: ReadFile[],
): { questions: SubmittedQuestion[]; notes: string[] } {
  const listed = joinQuestions(lists).questions;
  if (lists.length === 0 || asked.length === 0) return { questions: [...asked, ...listed], notes: [] };
  const ordered = answerFiles.some((file) => file.questions.length === asked.length);
  return linkToQuestionList(asked, listed, { file: lists.map(({ name }) => name).join(' and '), ordered });
}
