import { isDeepStrictEqual } from 'node:util';
import { logCsvOf } from '../../classroom/mastery/class-log';
import { masteryOf, timelineOf } from '../../classroom/mastery/class-mastery';
import { reteachOf } from '../../classroom/mastery/reteach';
import { type ClassModel, fitClassModel, traceClass } from '../../classroom/mastery/trace-class';
import type { ClassMastery, ClassTimeline, Reteach } from '../../classroom/mastery/types';
import type { Passage } from '../../classroom/review/types';
import type { ClassRecord } from '../../classroom/types';
import type { Log } from '../../tracing/log';
import type { TimeView } from '../../tracing/mastery-types';
import { type PackedClass, unpackClass } from './packed-class';

let lastFit: { log: Log; model: ClassModel } | undefined;

/** Going from student to student does not fit the class again. A log is safe to keep: it has no names or texts. */
function fitUnlessSame(log: Log): ClassModel {
  if (!lastFit || !isDeepStrictEqual(lastFit.log, log)) lastFit = { log, model: fitClassModel(log) };
  return lastFit.model;
}

export const heatMap = ({ record, asOf }: { record: ClassRecord; asOf?: number }): ClassMastery =>
  masteryOf(traceClass(record, fitUnlessSame, asOf));

export const timeline = (request: TimeView & { packed: PackedClass; studentId: number }): ClassTimeline =>
  timelineOf(traceClass(unpackClass(request.packed), fitUnlessSame, request.asOf), request.studentId, request.byDate);

export const reteach = (request: {
  record: ClassRecord;
  paragraphs: Passage[];
  section?: string;
  asOf?: number;
}): Reteach => reteachOf(traceClass(request.record, fitUnlessSame, request.asOf), request.paragraphs, request.section);

export const logCsv = ({ record, hideNames }: { record: ClassRecord; hideNames: boolean }): string =>
  logCsvOf(record, hideNames);
