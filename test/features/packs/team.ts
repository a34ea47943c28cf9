// A lead and a marker, each with a workspace, and the files that go between them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Api } from '../../../src/api/types';
import { readPackFile } from '../../../src/features/packs/pack-file';
import { readReturnedFile } from '../../../src/features/packs/returned-file';
import { spawnBuiltWorker, startApi } from '../../support/api';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

export const RUBRIC = [
  { id: 'k1', text: 'Metal conducts heat better.', points: 1, key: 'q' },
  { id: 'k2', text: 'Heat leaves the hand.', points: 1, key: 'w' },
];

export const QUIZ: SeedClass = {
  students: [
    { name: 'Annika Voss', email: 'avoss@example.edu', number: '7700123', section: '9A' },
    { name: 'Bartek Oyelaran', section: '9A' },
    { name: 'Chiara Quispe', section: '9B' },
    { name: 'Dmitri Haddad', section: '9B' },
  ],
  assignments: [
    {
      questions: [
        {
          text: 'Why does a metal spoon feel colder than a wooden spoon?',
          points: 2,
          references: ['Metal conducts heat away from the hand faster.'],
          rubric: RUBRIC,
          skills: ['Energy'],
          answers: [
            'The quicksilver spoon draws my warmth away. Annika Voss, 7700123',
            'Annika told me that it conducts',
            { text: 'Cold gets in', keyPoints: [] },
            null,
          ],
        },
        { text: 'What does a plant make?', references: ['Sugar and oxygen'], answers: ['Sugar', 'Soil', '', 'Air'] },
      ],
    },
  ],
};

export const startWorkspace = (workspaceFolder = temporaryFolder()) =>
  startApi({ workspaceFolder, spawn: spawnBuiltWorker });

export function startLead(seed = QUIZ) {
  const folder = temporaryFolder();
  const record = seedClass(folder, seed);
  const [assignment] = record.assignments;
  const started = startWorkspace(folder);
  const handOut = (choices: Partial<Parameters<Api['handOuts']['create']>[0]> = {}) =>
    started.api.handOuts.create({
      assignmentId: assignment.id,
      lead: 'Lead',
      markers: [{ name: 'Marker' }],
      withNames: true,
      ...choices,
    });
  async function save(id: string) {
    const path = await onDisk(await started.api.handOuts.file({ id }));
    return { path, pack: await readPackFile(path) };
  }
  return { ...started, record, assignment, handOut, save };
}

export async function onDisk(file: File) {
  const path = join(temporaryFolder(), file.name);
  writeFileSync(path, Buffer.from(await file.arrayBuffer()));
  return path;
}

export const packIn = async (api: Api, id: string) => (await api.packs.list()).find(({ packId }) => packId === id)!;

/** The answer that holds these words, in an opened pack. */
export async function answerIn(api: Api, packId: string, words: string) {
  const { questions } = await packIn(api, packId);
  const sheets = await Promise.all(questions.map(({ id }) => api.marks.sheet({ questionId: id })));
  return sheets.flatMap(({ answers }) => answers).find(({ text }) => text.includes(words))!;
}

export async function mark(
  api: Api,
  packId: string,
  words: string,
  entry: { mark: 'correct' | 'incorrect' } | { keyPoints: string[] },
) {
  const { id } = await answerIn(api, packId, words);
  await api.marks.give({ answerIds: [id], origin: 'single', ...entry });
  return id;
}

export async function sendBack(api: Api, id: string) {
  const path = await onDisk(await api.packs.sendBack({ id }));
  await api.packs.noteSent({ id });
  return readReturnedFile(path);
}
