// A class's submissions as the rows that `convert` prints and `grade` grades.
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { Answer } from '../../grading/types';
import { distinctLabels } from '../columns/other-columns';
import { distinctIdentifiers } from '../students/roster';
import type { AnswerStatus, Submissions, SubmittedQuestion } from '../types';

export interface SheetRow extends Answer {
  /** Empty when the table has no such column. */
  student: string;
  /** The question as the table names it: by its id if there is one, else by its text. */
  questionLabel: string;
  status: AnswerStatus;
}

/** What the files say of a question's kind, beyond its text and its answers. */
export interface KindClues extends Pick<SubmittedQuestion, 'listedKind' | 'statedKind'> {
  isScoredByLms?: boolean;
}

export interface AnswerSheet {
  rows: SheetRow[];
  /** By the question's id. */
  kindClues: Map<string, KindClues>;
  /** The table has a column of key points, and a row that has one is judged against it alone. */
  hasKeyPoints?: boolean;
  notes: string[];
}

/** One row for each student and question, with both named as the roster and the table of questions name them. */
export function answerRows({ files, students, questions, answers }: Submissions): SheetRow[] {
  if (answers.length === 0) {
    const found = files.map(({ name, format }) => `${name} (${format})`).join(', ');
    throw new Refusal(`There are no answers in ${found}. Add the file of answers.`);
  }
  const identifiers = distinctIdentifiers(students);
  const labelFor = distinctLabels();
  const asked = questions.map(({ label, listedId, text, references }) => ({
    id: labelFor(listedId ?? label),
    text,
    references,
  }));
  return answers.map(({ student, question, text, status }) => ({
    student: identifiers[student],
    questionLabel: asked[question].id,
    question: asked[question],
    text,
    status,
  }));
}

/** The rows to grade. A quiz may mix in questions that need no grader, so only some need have references. */
export function sheetOfSubmissions(submissions: Submissions): AnswerSheet {
  const rows = answerRows(submissions);
  const unreferenced = submissions.questions
    .filter(({ references }) => references.length === 0)
    .map(({ label }) => label);
  if (unreferenced.length === submissions.questions.length) {
    throw new Refusal(
      `There is no reference for ${someOf(unreferenced)}. Give a file of questions that has a "reference" for each, under the same id or text.`,
    );
  }
  const notes = unreferenced.length > 0 ? [`No suggestions for ${someOf(unreferenced)}, for want of a reference.`] : [];
  const kindClues = new Map<string, KindClues>();
  submissions.answers.forEach(({ question, lmsPoints }, place) => {
    const { listedKind, statedKind } = submissions.questions[question];
    const { id } = rows[place].question;
    kindClues.set(id, {
      listedKind,
      statedKind,
      isScoredByLms: Boolean(lmsPoints) || kindClues.get(id)?.isScoredByLms,
    });
  });
  return { rows, kindClues, notes: [...submissions.notes, ...notes] };
}
