// The export of a class under pseudonyms.
import { randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';
import { csvLines } from '../../tables/write-csv';
import { CONVERTED_COLUMNS, STEP_COLUMN } from '../../tracing/formats/converted';
import { SKILL_SEPARATOR } from '../../tracing/log';
import type { Rows } from '../export/types';
import { interactionsOf } from '../mastery/interactions';
import { scoreOf } from '../points';
import type { ClassAnswer, ClassQuestion, ClassRecord, PartialCredit, Student } from '../types';
import { SearchedClass } from './name-review';
import type { NameChoices } from './types';

const PARTIAL_RULES: Record<PartialCredit, string> = {
  wrong: 'wrong',
  right: 'right',
  'half-the-points': 'right if it earned at least half the points',
};

const readMe = (rule: PartialCredit): string => `A class under pseudonyms, exported by Tracemark

answers.csv: one row for each student and question. Read it with "tracemark fine-tune".
  status is answered, blank, absent, attachment (a file, which is not here), paper (done on paper) or not-asked.
  An answer with an empty mark is not yet marked.
  "how marked" is single, group, sample (marked blind), accepted (a suggestion that the teacher accepted),
  rule (a ruling that the teacher confirmed), lms (the LMS's own score) or paper (from a sheet of points).
answers-without-references.csv: the same, for questions that have no reference and so cannot train a grader.
log.csv: the marks on questions that have skills. Read it with "tracemark train".
  time is the assignment's number. A blank counts as wrong, and a partial mark as ${PARTIAL_RULES[rule]}.

A file that would have no rows is left out.

The pseudonyms are random, and no key to them exists. Names and identifiers inside the text were replaced
by [name] and [id], but a place or a story can still identify someone. Treat these files as personal data.
`;

/** In the order of the pseudonyms, which are random, so that the order says nothing either. */
function underPseudonyms(students: Student[]): [pseudonym: string, student: Student][] {
  const named = students.map((student): [string, Student] => [`student-${randomBytes(6).toString('hex')}`, student]);
  return named.sort(([a], [b]) => a.localeCompare(b));
}

/** A zip file for a researcher. It has no names, identifiers, dates, comments, or titles of assignments. */
export function researchFiles({ record, choices }: { record: ClassRecord; choices?: NameChoices }): Uint8Array {
  const people = underPseudonyms(record.students);
  const masked = new SearchedClass(record).masking(choices);
  const questions = record.assignments.flatMap(({ questions }, assignment) =>
    questions.map((question, place) => ({
      ...question,
      label: `A${assignment + 1}-Q${place + 1}`,
      text: masked(question.text),
      references: question.references.map(masked),
      time: assignment + 1,
    })),
  );
  const answers = new Map(
    record.assignments.flatMap(({ answers }) => answers.map((one) => [`${one.studentId} ${one.questionId}`, one])),
  );

  function answerRows(chosen: ClassQuestion[]): Rows {
    const width = Math.max(0, ...chosen.map(({ references }) => references.length));
    const slots = Array.from({ length: width }, (_, slot) => slot);
    const header = ['student', 'question', 'answer', 'status', 'mark', 'points', 'maximum', 'how marked'];
    const rows = people.flatMap(([pseudonym, student]) =>
      chosen.map((question) => {
        const answer = answers.get(`${student.id} ${question.id}`) as ClassAnswer;
        const { verdict, points } = scoreOf(question, answer);
        return [
          ...[pseudonym, question.text || question.label, masked(answer), answer.status],
          ...[verdict, points, question.points, verdict && (answer.given?.origin ?? null)],
          ...[question.label, ...slots.map((slot) => question.references[slot] ?? null)],
        ];
      }),
    );
    return [[...header, 'question id', ...slots.map((slot) => `reference ${slot + 1}`)], ...rows];
  }

  const byId = new Map(questions.map((question) => [question.id, question]));
  const interactions = interactionsOf(record);
  const log = people.flatMap(([pseudonym, { id }]) =>
    interactions
      .filter(({ studentId }) => studentId === id)
      .map(({ skills, questionId, correct }, step) => {
        const { label, time } = byId.get(questionId) as (typeof questions)[number];
        return [pseudonym, skills.map(masked).join(SKILL_SEPARATOR), label, time, correct, step];
      }),
  );

  const tables = Object.entries({
    'answers.csv': answerRows(questions.filter(({ references }) => references.length > 0)),
    'answers-without-references.csv': answerRows(questions.filter(({ references }) => references.length === 0)),
    'log.csv': [[...CONVERTED_COLUMNS, STEP_COLUMN], ...log],
  }).filter(([, rows]) => rows.length > 1);
  return zipSync({
    'README.txt': Buffer.from(readMe(record.partialCredit)),
    ...Object.fromEntries(tables.map(([name, rows]) => [name, Buffer.from(csvLines(rows))])),
  });
}
