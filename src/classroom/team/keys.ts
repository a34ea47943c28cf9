// How a pack refers to the lead's data. Each hash is salted with the class's id, which no pack holds, so a marker can
// neither put the students back in the roster's order nor test a guess at a masked answer.
import { sha256Of } from '../../common/hash';
import type { ClassAnswer } from '../types';
import type { MarkingGuide } from './types';

const hashOf = (...parts: unknown[]): string => sha256Of(JSON.stringify(parts)).slice(0, 24);

export const answerKeyOf = (classId: string, { id }: Pick<ClassAnswer, 'id'>): string => hashOf(classId, 'answer', id);

export const answerDigestOf = (classId: string, { status, text }: Pick<ClassAnswer, 'status' | 'text'>): string =>
  hashOf(classId, status, text);

/** One for each part, so that a stale pack can be told what changed. */
export const guideDigestsOf = (classId: string, guide: MarkingGuide): Record<keyof MarkingGuide, string> => ({
  text: hashOf(classId, guide.text),
  points: hashOf(classId, guide.points),
  references: hashOf(classId, guide.references),
  rubric: hashOf(
    classId,
    guide.rubric.map(({ id, text, points }) => [id, text, points]),
  ),
  kind: hashOf(classId, guide.kind ?? null),
  rightOrWrong: hashOf(classId, guide.rightOrWrong ?? false),
});

export const studentKeyOf = (classId: string, packId: string, studentId: number): string =>
  hashOf(classId, 'student', packId, studentId);
