import type { AssignmentRecord, ConflictChoice } from '../../../src/api/types';
import { markersOf } from '../../../src/classroom/markers';
import { scoreOf } from '../../../src/classroom/points';
import { classesIn } from '../../../src/features/classes/store';
import { readMarkings } from '../../../src/features/marking/markings';
import { spawnBuiltWorker, startApi } from '../../support/api';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { packFor } from './returned';

export const RUBRIC = [
  { id: 'heat', text: 'Heat moves', points: 1, key: 'q' },
  { id: 'metal', text: 'Metal conducts', points: 1, key: 'w' },
];

/** Answers 0 to 3 are to the first question, which is worth 4, and 4 to 7 to the second, which has the rubric. */
export const quiz = (
  first: SeedClass['assignments'][0]['questions'][0]['answers'] = ['a', 'b', 'c', 'd'],
): SeedClass => ({
  students: ['Zebedee Quill', 'Bea Orr', 'Cal Ito', 'Dev Rao'].map((name) => ({ name })),
  assignments: [
    {
      questions: [
        { text: 'Why does ice float?', points: 4, references: ['It is less dense'], answers: first },
        { text: 'Why is metal cold?', points: 2, rubric: RUBRIC, answers: ['e', 'f', 'g', 'h'] },
      ],
    },
  ],
});

/** The lead's workspace, with packs out to Ann and Bob. */
export function startLeading(seed = quiz()) {
  const workspaceFolder = temporaryFolder();
  const schoolClass = seedClass(workspaceFolder, seed);
  const [assignment] = schoolClass.assignments;
  const { api, services } = startApi({ workspaceFolder, spawn: spawnBuiltWorker });
  const { workspace } = services;
  const assignmentId = assignment.id;
  const ids = assignment.answers.map(({ id }) => id);
  const inbox = temporaryFolder();
  const record = () => classesIn(workspace).assignmentRecord(assignmentId);
  const overview = () => api.team.overview({ assignmentId });

  /** Such as "2 Ann+Bob: Good ⚑", and "-" for no mark. */
  function markAt(place: number, { questions, answers, comments }: AssignmentRecord): string {
    const answer = answers.find(({ id }) => id === ids[place])!;
    const { points } = scoreOf(
      questions.find(({ id }) => id === answer.questionId)!,
      answer,
    );
    const mark = answer.given ? `${points} ${markersOf(answer.given).join('+') || 'lead'}` : '-';
    const texts = comments.filter(({ id }) => answer.commentIds.includes(id)).map(({ text }) => text);
    const [{ flagged }] = readMarkings(workspace.database, [answer.id]);
    return mark + (texts.length > 0 ? `: ${texts.sort().join(', ')}` : '') + (flagged ? ' ⚑' : '');
  }

  return {
    ...{ api, workspace, workspaceFolder, schoolClass, assignment, assignmentId, ids, inbox, record, overview },
    ann: packFor(assignment, 'Ann', inbox),
    bob: packFor(assignment, 'Bob', inbox),
    marks(...places: number[]) {
      const now = record();
      return places.map((place) => markAt(place, now));
    },
    merge: (...paths: string[]) => api.team.merge({ assignmentId, paths }),
    give: (place: number, points: number) => api.marks.give({ answerIds: [ids[place]], origin: 'single', points }),
    /** The places of the answers whose conflicts wait. */
    waiting: async () =>
      (await api.team.waiting({ assignmentId })).conflicts.map(({ answerId }) => ids.indexOf(answerId)),
    async undo(marker: string) {
      const { id } = (await overview()).merges.find((merge) => merge.marker === marker && merge.state === 'counts')!;
      return api.team.undo({ assignmentId, id });
    },
    async settle(place: number, choice: ConflictChoice) {
      const { key, answerIds } = (await overview()).conflicts.find((one) => one.answerIds.includes(ids[place]))!;
      return api.team.settle({ assignmentId, decisions: [{ key, answerIds, choice }] });
    },
  };
}
