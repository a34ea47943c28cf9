// The file in which a set of marked answers is stored.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { hasMark, type LabelledAnswer, type MarkedAnswer, type Question } from '../../grading/types';

/** In format 1 every answer has a mark, and none has its label. */
const FORMAT = 2;

interface AnswersFile {
  format: number;
  questions: Question[];
  /** `question` is an id. */
  answers: (Omit<LabelledAnswer, 'question'> & { question: string })[];
}

const fileIn = (folder: string): string => join(folder, 'answers.json');

export async function writeAnswers(folder: string, answers: readonly LabelledAnswer[]): Promise<void> {
  const content: AnswersFile = {
    format: FORMAT,
    questions: [...new Map(answers.map(({ question }) => [question.id, question])).values()],
    answers: answers.map(({ question, text, mark, label, domain, group }) => ({
      question: question.id,
      text,
      mark,
      label,
      domain,
      group,
    })),
  };
  await writeFile(fileIn(folder), JSON.stringify(content));
}

async function readAnswersFile(path: string): Promise<AnswersFile> {
  try {
    return JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    throw new Refusal(`The marked answers in ${path} cannot be read (${messageOf(error)}). Import them again.`);
  }
}

export async function readStoredAnswers(folder: string): Promise<LabelledAnswer[]> {
  const { format, questions, answers } = await readAnswersFile(fileIn(folder));
  if (format > FORMAT) throw new Refusal('These marked answers were stored by a newer Tracemark. Update Tracemark.');
  const byId = new Map(questions.map((question) => [question.id, question]));
  return answers.map((answer) => ({ ...answer, question: byId.get(answer.question) as Question }));
}

/** Refuses a set in which some labels have no mark. */
export async function readAnswerSet(folder: string): Promise<MarkedAnswer[]> {
  const answers = await readStoredAnswers(folder);
  if (answers.every(hasMark)) return answers;
  const labels = new Set(answers.flatMap(({ mark, label = '' }) => (mark ? [] : label)));
  throw new Refusal(
    `These answers were imported with no mark for ${someOf([...labels])}. Only a study that predicts their own labels can use them. For anything else, import them again and map each label.`,
  );
}

/** Refuses a set that has only its marks. */
export async function readLabelledSet(folder: string): Promise<LabelledAnswer[]> {
  const answers = await readStoredAnswers(folder);
  if (answers.every(({ label }) => label !== undefined)) return answers;
  throw new Refusal(
    'These answers have only the three marks, because they were copied from a class or imported by version 0.1.0. Predict the marks, or import their file again to keep its own labels and scores.',
  );
}

/** The answers of several sets as one list. Their questions stay apart, since any two files may each have a "Q1". */
export async function readAnswers(folders: readonly string[]): Promise<MarkedAnswer[]> {
  const sets = await Promise.all(folders.map(readAnswerSet));
  sets.forEach((answers, setIndex) => {
    // A question with no text is held out by its id, which must not depend on the other sets that were chosen.
    for (const question of new Set(answers.map((answer) => answer.question)))
      if (question.text) question.id = `${setIndex}/${question.id}`;
  });
  return sets.flat();
}
