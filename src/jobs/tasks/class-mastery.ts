import { masteryOf, timelineOf } from '../../classroom/mastery/class-mastery';
import { reteachOf } from '../../classroom/mastery/reteach';
import { traceClass } from '../../classroom/mastery/trace-class';
import type { ClassMastery, Reteach } from '../../classroom/mastery/types';
import type { Passage } from '../../classroom/review/types';
import type { ClassRecord } from '../../classroom/types';
import type { Timeline } from '../../tracing/mastery-types';

export const heatMap = (record: ClassRecord): ClassMastery => masteryOf(traceClass(record));

export const timeline = ({ record, studentId }: { record: ClassRecord; studentId: number }): Timeline =>
  timelineOf(traceClass(record), studentId);

export const reteach = ({ record, paragraphs }: { record: ClassRecord; paragraphs: Passage[] }): Reteach =>
  reteachOf(traceClass(record), paragraphs);
