import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeAnswerTable, readMarkedAnswers } from '../../src/answers/marked/read-marked-answers';
import type { MarkedAnswerOptions } from '../../src/answers/marked/types';
import { type AnswerSheetOptions, readAnswerSheet } from '../../src/answers/sheet/read-for-grading';
import { addAnswerFlags, loadMarkedAnswers } from '../../src/cli/answer-flags';
import { MARKS } from '../../src/grading/types';
import { dataPath, hasData } from '../support/requirements';
import { fileWith, folderWith, lines, workbook } from '../tracing/import/helpers';

const fixture = (name: string) => join('test/fixtures/answers', name);
const table = (...rows: string[]) => fileWith(lines(...rows), 'quiz.csv');
const sheetOf = (rows: string[], options?: AnswerSheetOptions) => readAnswerSheet(table(...rows), options);
const labelled = (...labels: (string | number)[]) =>
  table('question,reference,answer,mark', ...labels.map((label) => `Why?,Heat,It is hot,"${label}"`));
const marksOf = async (labels: (string | number)[], options?: MarkedAnswerOptions) =>
  (await readMarkedAnswers([labelled(...labels)], options)).answers.map(({ mark }) => mark[0]).join('');

describe('an answer sheet', () => {
  test('keeps every row in order, with its text unchanged', async () => {
    const { rows, notes } = await readAnswerSheet(fixture('plain-long.csv'), { questions: fixture('questions.csv') });
    expect(rows).toHaveLength(24);
    expect(
      rows.slice(11, 14).map(({ student, questionLabel, text, status }) => [student, questionLabel, text, status]),
    ).toEqual([
      ['xwang', 'Q2', '=36/3 so 12 m/s', 'answered'],
      ['lhaddad', 'Q2', '0012', 'answered'],
      ['dorlova', 'Q2', '', 'blank'],
    ]);
    expect(rows[22]).toMatchObject({
      text: 'None',
      status: 'answered',
      question: { id: 'Q3', text: expect.stringMatching(/^Two Tt/), references: ['One half of the offspring.'] },
    });
    expect(notes.join()).toContain('(lines 10, 18, 26): kept as another attempt');
  });

  test('keeps an overlong answer whole, and refuses an unclosed quote by its line', async () => {
    expect((await readAnswerSheet(fixture('over-long-answer.csv'))).rows[1].text).toHaveLength(2600);
    await expect(readAnswerSheet(fixture('unclosed-quote.csv'))).rejects.toThrow(/Line 3 .* opens a quote/);
  });

  test('takes marks only from a mark column', async () => {
    const rows = ['Why?,Heat,a, Correct ', 'Why?,Heat,b,', 'Why?,Heat,,INCORRECT'];
    const marks = async (name: string) =>
      (await sheetOf([`question,reference,answer,${name}`, ...rows])).rows.map(({ mark }) => mark);
    expect(await marks('Marks')).toEqual(['correct', undefined, 'incorrect']);
    for (const name of ['label5', 'label', 'score'])
      expect(await marks(name)).toEqual([undefined, undefined, undefined]);
  });

  test('tells questions apart by id, or else by text and references', async () => {
    const ids = async (...rows: string[]) => {
      const found = (await sheetOf(rows)).rows.map(({ question }) => question.id);
      return found.map((id) => found.indexOf(id));
    };
    expect(await ids('question,reference,answer', 'Why?,Heat,a', 'Why?,Cold,a', 'why? ,Heat,b', 'How?,Heat,a')).toEqual(
      [0, 1, 0, 3],
    );
    expect(
      await ids('question_id,question,reference,answer', '1.1,Why?,Heat,a', '1.10,Why?,Heat,a', '1.1,,Sun,a'),
    ).toEqual([0, 1, 0]);
  });

  test('gathers references from several columns, other rows and a file of questions', async () => {
    const own = await sheetOf(['question,Reference 1,Reference 2,answer', 'Why?,Heat,Sun,a', 'Why?,,,b']);
    expect(own.rows.map(({ question }) => question.references)).toEqual([
      ['Heat', 'Sun'],
      ['Heat', 'Sun'],
    ]);
    const questions = table('id,question,category,reference', 'a,Why?,MINIMAL,Warm', 'a,,KEYWORD,hot', 'a,,BEST,Heat');
    const { rows, notes } = await sheetOf(['question,answer', 'a,x', 'why?,y'], { questions });
    expect(rows.map(({ question }) => question.references)).toEqual([
      ['Heat', 'Warm'],
      ['Heat', 'Warm'],
    ]);
    expect(rows.map(({ question, student }) => question.id + student)).toEqual(['a', 'a']);
    expect(notes.join()).toContain('(line 3): left out, because a keyword');
  });

  test('is found below a title on a later worksheet', async () => {
    const sheets = {
      Notes: [['Due Friday']],
      Quiz: [['Year 9'], ['Question', 'Model answer', 'Response'], ['Why?', 'Heat', ' hot ']],
    };
    const { rows, notes } = await readAnswerSheet(fileWith(workbook(sheets), 'quiz.xlsx'));
    expect(rows).toMatchObject([{ text: ' hot ', question: { references: ['Heat'] } }]);
    expect(notes.join()).toMatch(/only "Quiz" was read.*\(line 1\): skipped/);
  });

  test.each([
    [['question,answer', 'Q1,a'], /"Q1" on line 2 of quiz.csv has no reference/],
    [['question,reference,answer', 'Why?,Heat,a', 'Why?,Cold,b', 'Why?,,c'], /on line 4 of quiz.csv has no reference/],
    [['question,reference,answer,mark', 'Why?,Heat,a,', 'Why?,Heat,b,2'], /mark "2" on line 3/],
    [['question,reference,answer', 'Why?,Heat,hot, I think'], /Line 2 of quiz.csv has 4 cells/],
    [['question,reference,answer,answer', 'Why?,Heat,a,b'], /several columns called "answer"/],
    [['qid,question,reference,answer', '1,Why?,Heat,a', '1,How?,Cold,b'], /one text on line 2 .* another on line 3/],
    [['student,Why?,How?', 'ada,a,b'], /recognised as the answer/],
    [['question,reference,answer'], /no rows/],
  ])('is refused: %j', (rows, message) => expect(sheetOf(rows)).rejects.toThrow(message));

  test('is refused when its question could be either of two', async () => {
    const questions = table('id,question,reference', 'a,Why?,Heat', 'b,Why?,Cold');
    await expect(sheetOf(['question,answer', 'Why?,x'], { questions })).rejects.toThrow('could be any of "a", "b"');
  });
});

describe('marked answers', () => {
  test("map SemEval's five labels, and report what is left out", async () => {
    const read = await readMarkedAnswers([
      labelled('correct', 'partially_correct_incomplete', 'contradictory', 'irrelevant', 'Non-domain', '', 'CORRECT'),
    ]);
    expect(read.answers.map(({ mark }) => mark[0]).join('')).toBe('cpiiic');
    expect([read.mapping[0], read.mapping.at(-1)]).toEqual([
      { value: 'correct', mark: 'correct', count: 2 },
      { value: '', mark: null, count: 1 },
    ]);
    expect(read.notes.join()).toContain('(line 7): left out');
  });

  test('map scores by their scale, unless thresholds or labels are given', async () => {
    expect(await marksOf([5, '4,5', 4.4, 2.6, 2.5, 0])).toBe('ccppii');
    expect(await marksOf([2, 1, 0])).toBe('cpi');
    expect(await marksOf([1, 0])).toBe('ci');
    expect(await marksOf(['100%', '90%', '50%', '30%'])).toBe('ccpi');
    expect(await marksOf([10, 7, 6, 5], { correctFrom: 7, incorrectUpTo: 5 })).toBe('ccpi');
    expect(await marksOf([99, 2, 1, 0], { labels: { 99: null, '1.0': 'incorrect' } })).toBe('cii');
    expect((await readMarkedAnswers([labelled(10, 0)])).notes.join()).toMatch(
      /9 or more is correct, 3.33 or less .* out of 10/,
    );
    await expect(marksOf([5], { correctFrom: 2 })).rejects.toThrow('must be the higher');
  });

  test('refuse an unknown label by name, until it is mapped', async () => {
    await expect(marksOf(['correct', 'A', 'A-'])).rejects.toThrow('"A", "A-" are not known (first on line 3');
    expect(await describeAnswerTable(labelled('A', 'A-', 'A'))).toMatchObject({
      labels: ['A', 'A-'],
      columns: { answer: 2, mark: 3, domain: null },
    });
    expect(await marksOf(['A', 'A-'], { labels: { a: 'correct', 'A-': 'partial' } })).toBe('cp');
  });

  test('follow the flags, and print the mapping', async () => {
    const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => printed.mockRestore());
    const command = addAnswerFlags(new Command(), { marked: true });
    const flags =
      '--column answer=Antwort --column question-id=1 --column mark=Note --label gut=correct --label fehlt= --correct-from 8 --incorrect-up-to 2';
    const path = table('Nr,reference,Antwort,Note', '1,Heat,a,gut', '1,Heat,b,fehlt', '1,Heat,c,3');
    const { answers } = await loadMarkedAnswers([path], command.parse(flags.split(' '), { from: 'user' }).opts());
    expect(answers.map(({ question, text, mark }) => question.id + text + mark)).toEqual(['1acorrect', '1cpartial']);
    expect(printed.mock.calls.join()).toMatch(
      /2 marked answers to 1 question.*partial: 1, from "3".*left out: 1, from "fehlt"/s,
    );
  });

  const xml = (label: string) => `<?xml version="1.0"?>
    <question id="q" module="Heat"><questionText>Why?</questionText><referenceAnswers>
      <referenceAnswer category="GOOD">Warm</referenceAnswer><referenceAnswer category="KEYWORD">hot</referenceAnswer>
      <referenceAnswer category="BEST">Heat</referenceAnswer></referenceAnswers>
      <studentAnswers><studentAnswer id="1" accuracy="${label}">salt &amp; sand</studentAnswer></studentAnswers>
    </question>`;

  test('come from a folder of SemEval XML, with a warning for 3-way labels', async () => {
    const five = await readMarkedAnswers([
      folderWith({ 'core/a.xml': xml('irrelevant'), 'copy/a.xml': xml('irrelevant') }),
    ]);
    expect(five.answers).toEqual([
      {
        question: { id: 'q', text: 'Why?', references: ['Heat', 'Warm'] },
        text: 'salt & sand',
        mark: 'incorrect',
        label: 'irrelevant',
        domain: 'Heat',
      },
    ]);
    expect(five.notes.join()).not.toContain('3-way');
    expect((await readMarkedAnswers([fileWith(xml('incorrect'), 'a.xml')])).notes.join()).toContain(
      'includes partially correct',
    );
  });

  test('refuse XML that is cut short, of another kind, or in two versions', async () => {
    const read = (files: Record<string, string>) => readMarkedAnswers([folderWith(files)]);
    await expect(read({ 'a.xml': xml('correct').slice(0, -55) })).rejects.toThrow('never closes');
    await expect(read({ 'a.xml': '<quiz/>' })).rejects.toThrow("not in SemEval's format");
    await expect(read({ 'a.xml': xml('incorrect'), 'b.xml': xml('irrelevant') })).rejects.toThrow('only one version');
    await expect(read({ 'a.csv': readFileSync(fixture('questions.csv'), 'utf8') })).rejects.toThrow('no XML files');
  });

  test.runIf(hasData()).each([
    ['scientsbank/train.csv.gz', 135, [2008, 1324, 1637]],
    ['beetle/train.csv.gz', 47, [1665, 919, 1357]],
    ['mohler.csv.gz', 81, [1388, 591, 294]],
    ['semeval-xml/relabelled-5way', 2, [44, 31, 68]],
  ])('%s needs no options', async (name, questions, counts) => {
    const { answers } = await readMarkedAnswers([dataPath('grading', name)]);
    expect(new Set(answers.map(({ question }) => question.id)).size).toBe(questions);
    expect(MARKS.map((mark) => answers.filter((answer) => answer.mark === mark).length)).toEqual(counts);
  });
});
