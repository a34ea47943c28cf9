import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importLog } from '../../../src/tracing/import/import-log';
import { changedLines, fileWith, folderWith, lines, rowsOf } from './helpers';

const HEADER = 'student,skill,item,time,correct';
const withQuestions = (...paths: string[]) => importLog(paths, { keepQuestions: true });

test('rows without an outcome are questions, at their place in the history and never in it', async () => {
  const path = fileWith(
    lines(HEADER, 'A,s,q3,30,0', 'A,s,q2,20,', 'A,s,q4,,NA', 'A,s,q1,10,1', 'A,t,q1,10,1', 'B,t,q1,5,'),
  );
  const { log, questions, report } = await withQuestions(path);
  expect(rowsOf(log)).toEqual(['A,s~~t,q1,10,1', 'A,s,q3,30,0']);
  expect(log.students).toEqual(['A', 'B']);
  expect(questions).toEqual([
    { student: 0, step: 1, skills: ['s'], item: 'q2', time: 20, file: 'log.csv', line: 3 },
    { student: 0, step: 2, skills: ['s'], item: 'q4', time: NaN, file: 'log.csv', line: 4 },
    { student: 1, step: 0, skills: ['t'], item: 'q1', time: 5, file: 'log.csv', line: 7 },
  ]);
  expect(changedLines(report, 'dropped')).toEqual([]);

  const training = await importLog([path]);
  expect(training.questions).toBeUndefined();
  expect(changedLines(training.report, 'dropped', /No response/)).toEqual([3, 4, 7]);
});

test('each line of an item that is listed once for each skill asks about all of them', async () => {
  const { questions } = await withQuestions(fileWith(lines(HEADER, 'A,s,q,1,', 'A,t,q,1,', 'A,s,,2,', 'A,t,,2,')));
  expect(questions?.map(({ skills }) => skills.join())).toEqual(['s,t', 's,t', 's', 't']);
});

test('a file without outcomes holds only questions, in the format of the log beside it', async () => {
  const folder = folderWith({
    'log.csv': lines('order_id,user_id,problem_id,skill_id,skill_name,correct', '1,A,p,7,Area,1'),
    'questions.csv': lines('order_id,user_id,problem_id,skill_id,skill_name', '2,A,p,7,'),
  });
  const { questions, report } = await withQuestions(join(folder, 'log.csv'), join(folder, 'questions.csv'));
  expect(questions).toMatchObject([{ step: 1, skills: ['Area'], file: 'questions.csv', line: 2 }]);
  expect(report.notes).toContain('questions.csv has no column of outcomes, so each of its rows is a question.');

  const alone = await withQuestions(fileWith(lines('student,skill', 'A,s')));
  expect([alone.log.correct.length, alone.questions?.length]).toEqual([0, 1]);
  await expect(importLog([fileWith(lines('student,skill', 'A,s'))])).rejects.toThrow(
    'whether the response was correct',
  );
});
