import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ReturnedMarks } from '../../../src/classroom/team/types';
import { mergeFiles, undoFile } from '../../../src/features/team/merging';
import { returnedFilesIn } from '../../../src/features/team/returned-files';
import { quiz, startLeading } from './lead';
import { packFor, type Said } from './returned';

const PLACES = [0, 1, 2, 4, 5];

const extras = {
  comments: fc.subarray(['Good', 'Why?', 'See the notes']),
  flagged: fc.boolean(),
  origin: fc.constantFrom('single' as const, 'group' as const, 'accepted' as const),
};
const saidAt = (place: number): fc.Arbitrary<Said> =>
  fc.oneof(
    fc.record({ ...extras, points: fc.constantFrom(1, 2) }),
    fc.record({ ...extras, mark: fc.constantFrom('partial' as const, 'correct' as const) }),
    place >= 4 ? fc.record({ ...extras, keyPoints: fc.subarray(['heat', 'metal']) }) : fc.constant(null),
    fc.record(extras),
  );

/** One to three revisions of a pack that has some of the answers. */
const revisions = fc
  .subarray(PLACES, { minLength: 2 })
  .map((places) => fc.record(Object.fromEntries(places.map((place) => [place, saidAt(place)]))))
  .chain((said) => fc.array(said, { minLength: 1, maxLength: 3 }));

/** Three markers' files, and two orders in which they arrive, with repeats. */
const scenario = fc.tuple(revisions, revisions, revisions).chain((packs) => {
  const files = packs.flat().map((_, index) => index);
  const order = fc.subarray(files).chain((repeats) => {
    const all = [...files, ...repeats];
    return fc.shuffledSubarray(all, { minLength: all.length });
  });
  return fc.tuple(fc.constant(packs), order, order);
});

test('any order of files gives the same marks, comments and flags, and undo restores those before', async () => {
  const lead = startLeading(quiz([{ text: 'a', points: 2 }, 'b', 'c', 'd']));
  const { api, workspace, assignment, assignmentId, ids, inbox, record, marks } = lead;
  await api.comments.add({ answerIds: [ids[1]], text: 'Good' });
  await api.marks.flag({ answerIds: [ids[2]], flagged: true });
  const state = () => {
    const { answers, comments } = record();
    const bank = comments.map(({ questionId, text }) => `${questionId} ${text}`).sort();
    return { shown: marks(...PLACES), given: answers.map(({ given }) => given), bank };
  };
  const merge = (...files: ReturnedMarks[]) =>
    mergeFiles(
      workspace,
      assignmentId,
      files.map((content) => ({ name: 'file', content })),
    );

  fc.assert(
    fc.property(scenario, ([packs, first, second]) => {
      const files = packs.flatMap((sent, place) => sent.map(packFor(assignment, `Marker ${place}`, inbox).contentOf));
      const allAtOnce = workspace.database.rehearse(() => {
        merge(...second.map((index) => files[index]));
        return state();
      });
      workspace.database.rehearse(() => {
        const earlier = [];
        for (const index of first) {
          const before = state();
          const [{ outcome }] = merge(files[index]).files;
          if (outcome === 'new' || outcome === 'newer') earlier.push(before);
          else expect(state()).toEqual(before);
        }
        expect(state()).toEqual(allAtOnce);
        for (const { id } of returnedFilesIn(workspace).list(assignmentId).reverse()) {
          undoFile(workspace, assignmentId, id);
          expect(state()).toEqual(earlier.pop());
        }
      });
    }),
    { seed: 15, numRuns: 20 },
  );
});
