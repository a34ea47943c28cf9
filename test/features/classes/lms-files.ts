import { fileOf } from '../exports/teacher';

export type Row = [name: string, answer: string, score: number, submitted?: string];

const SUBMITTED = '2026-03-10 09:00:00 UTC';
const idOf = (name: string) => name.charCodeAt(0);

/** "Which is a metal?", with these answers and scores, and then an essay that nobody has marked. */
export const canvasQuiz = (rows: Row[], maximum = 4) =>
  fileOf([
    `name,id,section,section_id,submitted,attempt,1: Which is a metal?,${maximum}.0,2: Why does ice float?,1.0,n correct,n incorrect,score`,
    ...rows.map(
      ([name, answer, score, submitted = SUBMITTED]) =>
        `${name},${idOf(name)},9D,1,${submitted},1,${answer},${score},${name} wrote this on ${submitted},0.0,0,0,0`,
    ),
  ]);

/** New Quizzes states a question's type, and not what it is worth. */
export const newQuiz = (type: string, rows: Row[]) =>
  fileOf([
    'Name,ID,Submitted,Attempt,ItemID,ItemType,Which is a metal?,EarnedPoints,Status',
    ...rows.map(([name, answer, score]) => `${name},${idOf(name)},${SUBMITTED},1,7,${type},${answer},${score},Graded`),
  ]);
