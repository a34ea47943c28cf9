// Marks and edits to their question, in any order, through the real store and as the feedback sheets print them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { KeyPoint, MarkEntry, QuestionDetails } from '../../../src/api/types';
import { classesIn } from '../../../src/features/classes/store';
import { MARKS } from '../../../src/grading/types';
import { startApi } from '../../support/api';
import { sheetsIn } from '../../support/feedback';
import { seedClass } from '../../support/seed-class';

type Scale = Pick<QuestionDetails, 'points' | 'rubric'>;

const keyPoint = (key: string, points: number): KeyPoint => ({ id: key, key, text: `Point ${key}`, points });
const rubricOf = (...worth: number[]) => worth.map((points, place) => keyPoint('qwtd'[place], points));

/** What a student's sheet prints: "partial · 3 / 4", and the lines under it. */
function readSheet({ sections }: ReturnType<typeof sheetsIn>[number]) {
  const { points, paragraphs } = sections.find(({ heading }) => heading[0].text.startsWith('Q'))!;
  const texts = paragraphs.map(({ spans }) => spans.map(({ text }) => text).join(''));
  return { head: points, lines: texts.filter((text) => text.endsWith(')')) };
}

/** Starts a workspace, and returns a function that adds a class with one question to it. */
function startMarking() {
  const { api, services, workspaceFolder } = startApi();
  return (scale: Scale) => {
    const {
      students,
      assignments: [assignment],
    } = seedClass(workspaceFolder, {
      students: ['A', 'B', 'C'].map((name) => ({ name })),
      assignments: [{ questions: [{ ...scale, answers: ['Light', 'Light', 'Light'] }] }],
    });
    const [{ id }] = assignment.questions;
    const ids = assignment.answers.map((answer) => answer.id);
    const sheet = () => api.marks.sheet({ questionId: id });
    function printed() {
      const classes = classesIn(services.workspace);
      const book = { className: '', students, leftOut: [], missedAsZero: false };
      return sheetsIn({ ...book, assignment: classes.assignmentRecord(assignment.id) }).map(readSheet);
    }
    return {
      api,
      id,
      ids,
      sheet,
      printed,
      edit: (change: Partial<Scale>) => api.questions.update({ id, ...change }),
      give: (places: number[], entry: MarkEntry) =>
        api.marks.give({ answerIds: places.map((place) => ids[place]), origin: 'group', ...entry }),
      totals: async () => (await sheet()).answers.map(({ score }) => score.points),
      counts: async () => (await api.assignments.get({ id: assignment.id })).counts,
    };
  };
}

describe('an edit to a marked question', () => {
  test('stores the key points as the form shows them', async () => {
    const { edit, give, printed } = startMarking()({ points: 1, rubric: rubricOf(1, 1, 1) });
    await give([0], { keyPoints: ['q', 'w'] });
    expect(printed()[0].lines.at(-1)).toBe('More than the question is worth (-1)');
    expect((await edit({ points: 3, rubric: rubricOf(1, 1, 1) })).rubric).toEqual(rubricOf(1, 1, 1));
    expect((await edit({ points: 6 })).rubric).toEqual(rubricOf(1, 1, 1));
    expect(printed()[0].head).toBe('partial · 2 / 6');
  });

  test('changes the verdict with the points', async () => {
    const { api, id, edit, give, printed } = startMarking()({ points: 6, rubric: rubricOf(2, 2, 2) });
    await give([0], { keyPoints: ['q', 'w'] });
    await give([1], { keyPoints: ['t'] });
    const change = { points: 6, rubric: rubricOf(3, 3, 0) };
    expect(await api.questions.effect({ id, ...change })).toEqual({ raised: 1, lowered: 1, lookAgain: 0 });
    await edit(change);
    expect(printed().map(({ head }) => head)).toEqual(['correct · 6 / 6', 'incorrect · 0 / 6', 'not yet marked']);
  });

  test('asks for another look at a key point that nobody judged, and accepts no suggestion in its place', async () => {
    const { api, ids, edit, give, printed, counts } = startMarking()({ points: 6, rubric: rubricOf(2, 2, 2) });
    await give([0], { keyPoints: ['q', 'w', 't'] });
    await give([1], { keyPoints: ['q'], points: 3 });
    await give([2], { mark: 'correct' });
    await edit({ points: 8, rubric: rubricOf(2, 2, 2, 2) });
    await api.marks.accept({ marks: [{ answerId: ids[0], mark: 'incorrect' }] });
    const [ticked, typed, plain] = printed();
    expect([ticked.head, typed.head, plain.head]).toEqual(['not yet marked', 'partial · 4 / 8', 'correct · 8 / 8']);
    expect(typed.lines).toContain('Not judged: Point d (0 / 2)');
    expect(await counts()).toMatchObject({ marked: 2, unmarked: 1, lookAgain: 1 });

    await give([0], { keyPoints: ['q', 'w', 't'] });
    expect(printed()[0].lines).toContain('✗ Missing: Point d (0 / 2)');
    expect(await counts()).toMatchObject({ marked: 3, unmarked: 0, lookAgain: 0 });
  });

  test('does not ask where the new key point could change nothing', async () => {
    const { edit, give, totals } = startMarking()({ points: 2, rubric: rubricOf(1, 1) });
    await give([0], { keyPoints: ['q', 'w'] });
    await give([1], { keyPoints: ['q'] });
    await edit({ rubric: rubricOf(1, 1, 1) });
    expect(await totals()).toEqual([2, null, null]);
  });

  test('takes a removed key point off the sheet, and gives its ticks back when it is typed again', async () => {
    const { edit, give, printed, totals } = startMarking()({ points: 3, rubric: rubricOf(1, 1, 1) });
    await give([0], { keyPoints: ['q', 't'] });
    await edit({ points: 2, rubric: rubricOf(1, 1) });
    expect(printed()[0]).toEqual({
      head: 'partial · 1 / 2',
      lines: ['✓ Made: Point q (1 / 1)', '✗ Missing: Point w (0 / 1)'],
    });
    await edit({ rubric: [] });
    expect((await totals())[0]).toBeNull();
    await edit({ points: 3, rubric: rubricOf(1, 1, 1).map((one) => ({ ...one, id: `new ${one.id}` })) });
    expect((await totals())[0]).toBe(2);
  });

  test('to no points and back loses nothing', async () => {
    const { edit, give, totals, sheet } = startMarking()({ points: 4, rubric: rubricOf(1, 3) });
    await give([0], { keyPoints: ['w'] });
    await give([1], { points: 2.5 });
    await give([2], { mark: 'correct' });
    await edit({ points: 0 });
    expect((await sheet()).answers.map(({ score }) => score.verdict)).toEqual(['partial', 'partial', 'correct']);
    expect((await edit({ points: 4 })).rubric).toEqual(rubricOf(1, 3));
    expect(await totals()).toEqual([3, 2.5, 4]);
  });
});

test('a late member gets the group’s points and ticks, and nobody else’s mark changes', async () => {
  const { api, ids, give, sheet } = startMarking()({ points: 4, rubric: rubricOf(1, 3) });
  await give([0, 1], { keyPoints: ['w'] });
  const before = (await sheet()).answers;
  await api.marks.extend({ answerIds: ids.slice(1), fromId: ids[0] });
  const after = (await sheet()).answers;
  expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
  expect(after[2].score).toEqual(before[0].score);
});

describe('after any marks and edits', () => {
  const worth = fc.constantFrom(0, 0.1, 1 / 4, 1, 2, 3);
  const scale = fc.record({
    points: fc.constantFrom(0, 0.7, 1, 3, 6, 8),
    rubric: fc
      .tuple(fc.shuffledSubarray([...'qwtd']), fc.array(worth, { minLength: 4, maxLength: 4 }))
      .map(([keys, points]) => keys.map((key, place) => keyPoint(key, points[place]))),
  });
  const places = fc.subarray([0, 1, 2], { minLength: 1 });
  const step = fc.oneof(
    fc.record({ kind: fc.constant('verdict'), places, mark: fc.constantFrom(...MARKS) }),
    fc.record({ kind: fc.constant('tick'), places, keys: fc.subarray([...'qwtd']) }),
    fc.record({
      kind: fc.constant('type'),
      places,
      keys: fc.option(fc.subarray([...'qwtd'])),
      share: fc.constantFrom(0, 0.25, 0.5, 1),
    }),
    fc.record({ kind: fc.constant('extend'), from: fc.nat(2) }),
    fc.record({ kind: fc.constant('clear'), places }),
    fc.record({ kind: fc.constant('edit'), scale, part: fc.constantFrom('points', 'rubric', 'both') }),
    fc.record({ kind: fc.constant('edit and back'), scales: fc.array(scale, { minLength: 1, maxLength: 2 }) }),
  );

  function expectSound({ head, lines }: ReturnType<typeof readSheet>, judged: string[], { points }: Scale) {
    if (head === 'not yet marked') return expect(lines).toEqual([]);
    const [, verdict, earned, most] = head.match(/^(\w+) · (\S+) \/ (\S+)$/)!;
    expect(Number(most)).toBe(points);
    expect(Number(earned)).toBeLessThanOrEqual(points);
    if (points > 0) expect(verdict).toBe({ 0: 'incorrect', [points]: 'correct' }[Number(earned)] ?? 'partial');
    const sum = lines.reduce((sum, line) => sum + parseFloat(line.slice(line.lastIndexOf('(') + 1)), 0);
    if (lines.length > 0) expect(sum).toBeCloseTo(Number(earned), 6);
    for (const line of lines) {
      const key = line.match(/(?:Made|Missing): Point (\w)/)?.[1];
      if (key) expect(judged).toContain(key);
    }
  }

  test('the lines sum to the score, the verdict agrees with it, and changing back restores every total', async () => {
    const start = startMarking();
    const property = fc.asyncProperty(scale, fc.array(step, { minLength: 4, maxLength: 12 }), async (first, steps) => {
      const { api, ids, edit, give, sheet, printed } = start(first);
      const decisions = async () => (await sheet()).answers.map(({ given }) => given);
      /** The question as the teacher last saw it in the form, and the key points that she looked for in each answer. */
      let shown: Scale = first;
      const judged: string[][] = [[], [], []];

      for (const step of steps) {
        const sheets = printed();
        const marks = await decisions();
        const keys = shown.rubric.map(({ id }) => id);
        const keyPoints =
          'keys' in step && keys.length > 0 ? step.keys?.filter((key) => keys.includes(key)) : undefined;
        if (step.kind === 'edit') {
          const change = step.part === 'both' ? step.scale : { [step.part]: step.scale[step.part] };
          await edit(change);
          shown = { ...shown, ...change };
          expect(await decisions()).toEqual(marks);
        } else if (step.kind === 'edit and back') {
          for (const other of [...step.scales, shown]) await edit(other);
          expect(printed()).toEqual(sheets);
        } else if (step.kind === 'extend') {
          if (!marks[step.from]) continue;
          await api.marks.extend({ answerIds: ids.filter((id) => id !== ids[step.from]), fromId: ids[step.from] });
          expect(printed()).toEqual(sheets.map((own, place) => (marks[place] ? own : sheets[step.from])));
          marks.forEach((mark, place) => mark || (judged[place] = judged[step.from]));
        } else {
          if (step.kind === 'clear') await api.marks.clear({ answerIds: step.places.map((place) => ids[place]) });
          else if (step.kind === 'verdict') await give(step.places, { mark: step.mark });
          else if (step.kind === 'tick' && keyPoints) await give(step.places, { keyPoints });
          else if (step.kind === 'type' && shown.points > 0) {
            await give(step.places, { keyPoints, points: step.share * shown.points });
          } else continue;
          for (const place of step.places) judged[place] = keyPoints ? keys : [];
          if (step.kind !== 'clear') expect(printed()[step.places[0]].head).not.toBe('not yet marked');
        }
        expect((await sheet()).question).toMatchObject(shown);
        printed().forEach((one, place) => expectSound(one, judged[place], shown));
      }
    });
    await fc.assert(property, { seed: 11, numRuns: 80 });
  });
});
