import type { StudentResult } from './results';
import type { StudentTotal } from './types';

/** What a screen shows of a student's result. */
export const studentTotalOf = ({
  student,
  name,
  standing,
  earned,
  total,
  maximum,
  adjustment,
}: StudentResult): StudentTotal => ({
  studentId: student.id,
  name,
  section: student.section,
  standing,
  earned,
  total,
  maximum,
  excused: standing === 'excused',
  adjustment: adjustment && { points: adjustment.points, reason: adjustment.reason },
});
