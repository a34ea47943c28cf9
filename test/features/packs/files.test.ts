import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Pack } from '../../../src/classroom/team/pack-types';
import { readPack, writePack } from '../../../src/features/packs/pack-file';
import { readReturnedMarks, writeReturnedMarks } from '../../../src/features/packs/returned-file';
import { fileNameFor } from '../../../src/features/packs/team-file';
import { answerIn, onDisk, startWorkspace } from './team';

const PACK_PATH = 'test/fixtures/format-1/quiz.tracemark-pack';
const PACK = readFileSync(PACK_PATH, 'utf8');
const MARKS = readFileSync('test/fixtures/format-1/quiz.tracemark-marks', 'utf8');

const packIn = (text: string) => readPack(Buffer.from(text), 'a.dat');

test('a pack in format 1 opens', async () => {
  const { api } = startWorkspace();
  const { packId } = await api.packs.open({ path: PACK_PATH });
  expect(await api.packs.list()).toMatchObject([{ lead: 'Lead', marker: 'Marker', withNames: false, unmarked: 5 }]);
  const { questionId } = await answerIn(api, packId, '[name] told me');
  expect(await api.marks.sheet({ questionId })).toMatchObject({
    question: {
      points: 2,
      rubric: [{ id: 'k1' }, { id: 'k2' }, { points: -1, comment: 'Heat flows, and cold does not.' }],
    },
    comments: [{ text: 'Très bien.' }],
  });
});

test('returned marks in format 1 are read', () => {
  const { packId, answers } = readReturnedMarks(Buffer.from(MARKS));
  expect(packId).toBe(packIn(PACK).packId);
  expect(answers.map(({ given }) => given?.kind ?? 'none').sort()).toEqual([
    'none',
    'none',
    'points',
    'ticks',
    'verdict',
  ]);
});

test.each([
  ['other line endings', Buffer.from(PACK.replaceAll('\n', '\r\n'))],
  ['a byte order mark', Buffer.from(`\uFEFF${PACK}`)],
  ['UTF-16', Buffer.from(`\uFEFF${PACK}`, 'utf16le')],
  ['other spacing', Buffer.from(JSON.stringify(JSON.parse(PACK)))],
])('%s changes nothing', (_, bytes) => expect(readPack(bytes)).toEqual(packIn(PACK)));

test.each([
  ['', 'a.dat is empty. Ask the lead'],
  ['Name,Answer\n', 'a.dat is not a marking pack'],
  ['{"type":"tracemark-mark-scheme","format":1}', 'a.dat is not a marking pack'],
  [MARKS, 'is a file of returned marks, not a marking pack'],
  [PACK.slice(0, -200), 'a.dat is damaged: it is cut short'],
  [PACK.replace('Sugar"', 'Sugars"'), 'changed since it was saved'],
  [PACK.replace('"format": 1', '"format": 2'), 'newer Tracemark, in format 2'],
  ['{"type":"tracemark-marking-pack","format":3,"parts":[]}', 'newer Tracemark, in format 3'],
  ['{"type":"tracemark-marking-pack","format":1}', 'a.dat is damaged'],
])('a bad file is explained (%#)', (text, message) => expect(() => packIn(text)).toThrow(message));

test('half of an emoji in a question does not spoil the checksum', () => {
  const pack = packIn(PACK);
  pack.questions[0].text = 'Why \ud83d';
  expect(readPack(writePack(pack)).questions[0].text).toBe('Why \uFFFD');
});

test('a file that is too large is refused', () =>
  expect(() => readPack(new Uint8Array(100_000_001))).toThrow('at most 100 MB'));

test.each<[string, (pack: Pack) => unknown]>([
  ['an answer twice', ({ answers }) => answers.push(answers[0])],
  ['without its question', ({ questions }) => questions.pop()],
  ['"questions.0.points"', ({ questions }) => (questions[0].points = -1)],
  ['a key point twice', ({ questions }) => (questions[0].rubric[1].id = 'k1')],
  ['cannot have "script"', (pack) => Object.assign(pack, { script: 'run()' })],
])('a pack with a right checksum is refused for %s, and stores nothing', async (message, spoil) => {
  const { api } = startWorkspace();
  const pack = packIn(PACK);
  spoil(pack);
  await expect(api.packs.open({ path: await onDisk(new File([writePack(pack)], 'a')) })).rejects.toThrow(message);
  expect(await api.packs.list()).toEqual([]);
});

test('a returned mark cannot have more points than it is out of', () => {
  const marks = readReturnedMarks(Buffer.from(MARKS));
  marks.answers[0].given = { kind: 'points', points: 3, outOf: 2, ticks: null, origin: 'single', markedAt: 0 };
  expect(() => readReturnedMarks(writeReturnedMarks(marks))).toThrow('more points than');
  expect(() => readReturnedMarks(Buffer.from(PACK))).toThrow('is a marking pack, not a file of returned marks');
});

test('a file’s name suits every system', () =>
  expect(fileNameFor('pack', { assignmentName: 'Quiz 1/2: "heat"', marker: 'Zoë' })).toBe(
    'Quiz 1 2 heat pack for Zoë.tracemark-pack',
  ));
