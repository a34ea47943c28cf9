import { describe, expect, test } from 'vitest';
import { fileOf, startTeaching } from './teacher';

/** One question for all, worth 1, and one drawn from a group of two, worth 2. Canvas has scored the drawn one. */
function attempt(day: number, metal: string, drawn: 'ice' | 'oil', ...others: string[]) {
  const group = drawn === 'ice' ? 'less dense,1.0,,' : ',,lighter,0.5';
  return fileOf([
    'name,id,submitted,100: Which is a metal?,1.0,101: Why does ice float?,2.0,102: Why does oil float?,2.0,n correct',
    `Ann Lee,11,2026-03-${day} 09:00:00 UTC,${metal},1.0,${group},1`,
    ...others,
  ]);
}

const BOB = 'Bob Roy,12,2026-03-10 09:00:00 UTC,Iron,1.0,air,1.0,,,1';
const CY = 'Cy Tan,13,2026-03-10 09:00:00 UTC,Iron,1.0,,,fat,1.0,1';

async function afterFirstAttempt(drawn: 'ice' | 'oil') {
  const teacher = startTeaching();
  const first = attempt(10, 'Iron', drawn, BOB, CY);
  await teacher.bring(first, { choices: { questions: { 2: 'left-out' }, scores: { 0: false, 1: false } } });
  teacher.markAll('correct');
  const { id: assignmentId, answers, questions } = teacher.record();
  const own = answers.filter(({ studentId }) => studentId === answers[0].studentId);
  const [metal, ice] = questions.map(({ id }) => own.find(({ questionId }) => questionId === id)!.id);
  const total = async (file: string, replace: Record<number, boolean> = {}) => {
    await teacher.bring(file, { target: { assignmentId }, choices: { replace } });
    teacher.markAll('correct');
    return (await teacher.totals())[0];
  };
  return { first, metal, ice, total };
}

describe('a retake that draws another question of a group, of which one is left out', () => {
  test('does not add the left-out question beside a marked answer that is kept', async () => {
    const { metal, total } = await afterFirstAttempt('ice');
    expect(await total(attempt(11, 'Zinc', 'oil'), { [metal]: true })).toBe('3/3');
  });

  test('puts it in the place of an answer that is given up, and the earlier file leaves it there', async () => {
    const { first, ice, total } = await afterFirstAttempt('ice');
    expect(await total(attempt(11, 'Iron', 'oil'), { [ice]: true })).toBe('1.5/3');
    expect(await total(first)).toBe('1.5/3');
  });

  test('drops the left-out question when the other one comes in', async () => {
    const { total } = await afterFirstAttempt('oil');
    expect(await total(attempt(11, 'Zinc', 'ice'))).toBe('3/3');
  });
});
