import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { ClassMastery, ClassTimeline, Reteach } from '../../classroom/mastery/types';
import { id, index } from '../contract-parts';

export type * from '../../classroom/mastery/types';
export type { QuickModel } from '../../tracing/quick/choose';

const ofClass = oc.input(z.strictObject({ classId: id }));

export const classMasteryContract = {
  classMastery: {
    heatMap: ofClass.output(type<ClassMastery>()),
    timeline: oc.input(z.strictObject({ classId: id, studentId: index })).output(type<ClassTimeline>()),
    reteach: ofClass.output(type<Reteach>()),
    /** The class's interactions, as CSV that imports as a data set. */
    log: oc.input(z.strictObject({ classId: id, hideNames: z.boolean() })).output(type<string>()),
  },
};
