import { describe, expect, it, vi } from 'vitest';
import { searchable } from '../../../src/common/searchable';
import { agree, clear, give, overridePoints, tick, toggleFlag } from '../../../src/renderer/marking/commands';
import { type Filter, filterFields, NO_FILTER } from '../../../src/renderer/marking/filter';
import {
  foldAll,
  mergeGroups,
  pullOut,
  stretchSelection,
  toggleAllSelected,
  toggleFold,
  toggleSelected,
  unmergeGroup,
} from '../../../src/renderer/marking/list-commands';
import { fullGroupsOf } from '../../../src/renderer/marking/merged-groups';
import { freshOffer } from '../../../src/renderer/marking/offer';
import { OpenQuestion } from '../../../src/renderer/marking/open-question.svelte';
import { type NamedStudent, Search } from '../../../src/renderer/marking/search.svelte';
import { startReview } from './start-review';

vi.mock('../../../src/renderer/shared/navigation.svelte', () => ({ navigate: vi.fn(), redirect: vi.fn() }));

const WRITTEN = { kind: undefined, text: 'What do plants need?', references: ['Sunlight and water'], points: 2 };
const RUBRIC = [
  { id: 'light', text: 'Names light', points: 1, key: 'q' },
  { id: 'water', text: 'Names water', points: 1, key: 'w' },
];

async function start(...questions: Parameters<typeof startReview>) {
  const started = await startReview(...questions);
  const { review, run, serveAll } = started;
  // A slow grader's question opens without its groups.
  const isReady = () => !review.opening && Boolean(review.open.rulings ?? review.open.advice.value);
  await vi.waitFor(async () => (await serveAll(), expect(isReady()).toBe(true)), { timeout: 20_000 });
  const answer = (place: number) => review.open.sheet.everyAnswer[place];
  const goTo = (...places: number[]) => run(({ queue }) => queue.show(places.map(answer)));
  return {
    ...started,
    answer,
    goTo,
    find(filter: Partial<Filter>) {
      review.search.filter = { ...NO_FILTER, ...filter };
      return run((open) => open.find());
    },
    async select(...places: number[]) {
      for (const place of places) await goTo(place).then(() => run((open) => toggleSelected(open)));
    },
    undo: () => run(() => review.retrace('undo')),
    /** The students' places in each drawn row that is not a group's member. */
    rows: (open = review.open) =>
      open.queue.drawnRows
        .filter(({ kind }) => kind !== 'member')
        .map(({ answers }) =>
          answers
            .map((one) => open.sheet.everyAnswer.indexOf(one))
            .sort()
            .join(''),
        )
        .sort(),
  };
}

describe('searching', () => {
  it.each([
    ['soren oneill', [1]],
    ['NEILL, Sø', [1]],
    ['łuc', [2]],
    ['wisniewska', [2]],
    ['240017', [2]],
    ['0017', [2]],
    ['s.on@exa', [1]],
    ['小明', [3]],
    ['Student 3', [3]],
    ['example', []],
    ['ren', []],
    ['.*', []],
  ])('finds %s among the students', (typed, ids) => {
    const students = [
      { id: 1, displayName: 'Søren O’Neill', email: 's.on@example.edu' },
      { id: 2, displayName: 'Łucja Wiśniewska', email: 'lw@example.edu', number: '240017' },
      { id: 3, displayName: '王小明' },
    ];
    expect(new Search(students as NamedStudent[]).studentsCalled(searchable(typed))).toEqual(ids);
  });

  it('marks no member of a group that it hides, and undo shows an answer that is hidden', async () => {
    const { review, run, find, rows, stored, undo } = await start({
      ...WRITTEN,
      answers: ['Sunlight', 'Sunlight', 'Sunlight', 'Café  soil'],
    });
    await find({ text: 'robin 1' });
    expect(rows()).toEqual(['1']);
    await run((open) => give(open, 'incorrect'));
    await find({ mark: 'none', text: 'SUN' });
    expect(rows()).toEqual(['02']);
    await run((open) => give(open, 'correct'));
    expect(await stored()).toEqual(['2 group', '0 single', '2 group', null]);
    await find({ text: 'cafe soil' });
    expect(rows()).toEqual(['3']);
    await undo();
    expect(review.search.filter).toEqual(NO_FILTER);
    expect(review.open.target?.answers[0].text).toBe('Sunlight');
  });

  it('selects all that hold the text, and not those whose student is called so', async () => {
    const { review, run, find, stored } = await start({ ...WRITTEN, answers: ['A robin', 'Soil', 'Two robins'] });
    await find({ text: 'robin' });
    expect(await run(toggleAllSelected)).toBe('Not selected: 1 answer found only by the student’s name or identifier.');
    await run((open) => give(open, 'incorrect'));
    expect(await stored()).toEqual(['0 single', null, '0 single']);
    await find({ text: 'robin', searchIn: 'students' });
    await run(toggleAllSelected);
    expect(review.open.selection.row?.answers).toHaveLength(3);
  });

  it('counts a tick as a change while other key points are not judged', async () => {
    const rubric = [...RUBRIC, { id: 'air', text: 'Names air', points: 1, key: 't' }];
    const { run } = await start({ ...WRITTEN, points: 3, rubric, answers: ['Soil', 'Heat'] });
    await run(toggleAllSelected);
    for (const keyPoint of RUBRIC)
      expect(await run((open) => tick(open, keyPoint))).toBe('Changed 2 of the 2 selected answers.');
  });

  it('keeps a row that stops matching, and ends after the last one', async () => {
    const partial = (text: string) => ({ text, mark: 'partial' as const });
    const { review, run, find, rows, stored, pressA } = await start({
      ...WRITTEN,
      answers: [partial('Soil'), 'Air', partial('Heat'), partial('Music')],
    });
    await find({ mark: 'partial' });
    expect(await pressA()).toContain('not listed');
    for (const mark of ['correct', 'incorrect', 'correct'] as const) await run((open) => give(open, mark));
    expect(rows()).toEqual(['0', '2', '3']);
    expect(review.open.matches().size).toBe(0);
    expect(await run((open) => give(open, 'partial'))).toContain('No answer is chosen');
    expect(await stored()).toEqual(['2 single', null, '0 single', '2 single']);
  });

  it('filters by how a mark was given and by its marker, in the next question too', async () => {
    const answers = [
      { text: 'Soil', mark: 'correct', origin: 'lms' } as const,
      { text: 'Air', mark: 'correct' } as const,
      'Heat',
    ];
    const { review, run, find, rows, answer } = await start({ ...WRITTEN, answers }, { answers: answers.toReversed() });
    answer(1).marking = { ...answer(1).marking, given: { ...answer(1).marking.given!, marker: 'Kim' } };
    const markers = filterFields(NO_FILTER, review.open.sheet.answers, false).find(({ part }) => part === 'marker');
    expect(markers?.choices.map(({ label }) => label)).toEqual(['Anyone', 'You', 'Kim']);
    await find({ marker: 'Kim' });
    expect(rows()).toEqual(['1']);
    await find({ marker: null });
    expect(rows()).toEqual(['0']);
    await find({ origin: 'lms' });
    await run(() => review.turnBy(1));
    expect(rows()).toEqual(['2']);
  });

  it('lists no answer of an unfinished blind sample by its confidence', async () => {
    const answers = Array.from({ length: 40 }, (_, place) => `Sunlight and ${place} litres`);
    const { review, run, find, pressA } = await start({ ...WRITTEN, answers });
    await pressA();
    const sample = review.open.check!.answers;
    await run((open) => open.leaveSample());
    const listed = [];
    for (const confidence of ['low', 'middle', 'high'] as const) {
      await find({ confidence });
      listed.push(...review.open.found!.matches.keys());
    }
    expect(listed).toHaveLength(answers.length - sample.length);
    expect(listed.filter((one) => sample.includes(one))).toEqual([]);
  });

  it('on a closed question confirms only what is listed, and proposes one student’s mark to nobody else', async () => {
    const { run, find, stored, pressA } = await start({ answers: ['13 m/s', '13 m/s', '12 m/s', '13 m/s'] });
    await find({ text: 'Robin 1' });
    await run((open) => give(open, 'partial'));
    await find({ text: '13' });
    await pressA();
    expect(await stored()).toEqual(['0 rule', '1 single', null, '0 rule']);
  });
});

describe('a selection', () => {
  it('is marked as one action that reaches marks given singly, and says how many it changed', async () => {
    const { review, run, stored, undo } = await start({
      ...WRITTEN,
      answers: ['Sunlight', { text: 'Sunlight', mark: 'incorrect' }, { text: 'Air', points: 0.5 }, '', null],
    });
    const before = await stored();
    await run(toggleAllSelected);
    expect(await run(agree)).toContain('no suggestions');
    expect(await run((open) => give(open, 'partial'))).toBe('Changed 3 of the 4 selected answers.');
    expect(await stored()).toEqual(['1 single', '1 single', '0.5 single', '1 single', null]);
    expect(review.open.selection.row).toBeUndefined();
    await undo();
    expect(await stored()).toEqual(before);
    await run(toggleAllSelected);
    await run((open) => overridePoints(open, '1,5'));
    expect(await stored()).toEqual([...Array(4).fill('1.5 single'), null]);
    await run(clear);
    expect(await stored()).toEqual(Array(5).fill(null));
  });

  it('gets one tick, keeps each answer’s others, and guesses none', async () => {
    const { run, stored } = await start({
      ...WRITTEN,
      rubric: RUBRIC,
      answers: [{ text: 'Rain', keyPoints: ['water'] }, { text: 'Soil', mark: 'incorrect' }, 'Sun and water'],
    });
    await run(toggleAllSelected);
    await run((open) => tick(open, RUBRIC[0]));
    expect(await stored()).toEqual(['2 single', '1 single', 'null single']);
    await run(agree);
    expect(await stored()).toEqual(['2 single', '1 single', '1 single']);
  });

  it('stretches and shrinks, and loses what a search hides', async () => {
    const { review, run, find, stored } = await start({ answers: ['12 m/s', '13 m/s', '13 m/s', '14 m/s'] });
    const stretch = (by: 1 | -1) => run((open) => stretchSelection(open, () => open.queue.step(by)));
    for (const by of [1, 1, -1] as const) await stretch(by);
    expect(review.open.target?.answers).toHaveLength(3);
    await find({ text: '13' });
    await run((open) => give(open, 'correct'));
    expect(await stored()).toEqual([null, '2 single', '2 single', null]);
  });
});

describe('groups', () => {
  const answers = ['Sunlight', 'Sunlight', 'Sunlight', 'Daylight', 'Daylight', 'Soil'];

  it('fold and unfold, and open while she is among their members', async () => {
    const { review, run, goTo } = await start({ ...WRITTEN, answers });
    const drawn = () => review.open.queue.drawnRows.length;
    await goTo(0, 1);
    await run((open) => toggleFold(open));
    expect(drawn()).toBe(5);
    await run((open) => foldAll(open, true));
    expect(drawn()).toBe(3);
    await goTo(3);
    expect(drawn()).toBe(5);
    await run((open) => foldAll(open, false));
    expect(drawn()).toBe(8);
  });

  it('merge without a mark, stay merged, let an answer be pulled out, and part again', async () => {
    const { review, server, questionId, run, rows, select, goTo, stored, undo } = await start({ ...WRITTEN, answers });
    await select(0, 1, 2, 3, 4);
    await run(mergeGroups);
    expect(rows()).toEqual(['01234', '5']);
    expect(await stored()).toEqual(Array(6).fill(null));
    // Before the grader has read anything.
    expect(rows(new OpenQuestion(await server.marks.sheet({ questionId })))).toEqual(['01234', '5']);
    await goTo(3);
    await run(pullOut);
    await goTo(0, 1);
    await run((open) => give(open, 'correct'));
    expect(await stored()).toEqual(['2 group', '2 group', '2 group', null, '2 group', null]);
    await goTo(0, 1);
    await run(unmergeGroup);
    expect(rows()).toEqual(['012', '3', '4', '5']);
    await undo();
    expect(rows()).toEqual(['0124', '3', '5']);
    for (let step = 0; step < 3; step++) await undo();
    expect(rows()).toEqual(['012', '34', '5']);
    expect(review.open.sheet.saving).toBe(0);
  });

  it('take in late work that is like a member, but not the group that an added answer left', async () => {
    const { review, run, rows, select, answer } = await start({ ...WRITTEN, answers: [...answers, 'Air'] });
    await select(0, 3, 4);
    await run(mergeGroups);
    expect(rows()).toEqual(['034', '12', '5', '6']);
    const later = [[0, 1, 2, 6], [3, 5], [4]].map((places) => places.map((place) => answer(place).id));
    const groups = fullGroupsOf(review.open.sheet, later);
    expect(groups).toEqual(
      [
        [0, 3, 5, 4],
        [1, 2, 6],
      ].map((places) => places.map(answer)),
    );
  });
});

describe('a flagged answer', () => {
  it('is passed over by confirming and by its group’s keys, and can be confirmed by itself', async () => {
    const { review, server, questionId, run, goTo, answer, stored, pressA, pressEnter } = await start({
      answers: ['12 m/s', '12 m/s', '13 m/s', '13 m/s', '14 m/s'],
    });
    for (const place of [0, 2, 4]) await goTo(place).then(() => run(toggleFlag));
    await goTo(0, 1);
    await pressEnter();
    await pressA();
    expect(await stored()).toEqual([null, '2 rule', null, '0 rule', null]);
    expect(review.open.queue.finished).toBe(true);
    expect(review.progressOf(questionId)).toMatchObject({ unmarked: 3, flagged: 3, flaggedUnmarked: 3 });
    const shown = [{ answerId: answer(0).id, points: 2, verdict: 'correct' as const }];
    await expect(server.rulings.confirm({ questionId, shown })).rejects.toThrow('flagged');
    await goTo(0);
    await pressEnter();
    expect((await stored())[0]).toBe('2 rule');
  });

  it('is left out of accepting the rest, and of its group’s mark', async () => {
    const { run, goTo, answer, stored } = await start({ ...WRITTEN, answers: ['Sunlight', 'Sunlight', 'Sunlight'] });
    await goTo(1);
    await run(toggleFlag);
    let offered: unknown[] = [];
    await run(async (open) => (offered = [...(await freshOffer(open)).keys()]));
    expect(offered).toEqual([answer(0), answer(2)]);
    await goTo(0, 2);
    expect(await run((open) => give(open, 'correct'))).toContain('Left 1 flagged answer for later');
    expect(await stored()).toEqual(['2 group', null, '2 group']);
  });
});
