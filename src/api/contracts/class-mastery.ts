import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { ClassMastery, Reteach } from '../../classroom/mastery/types';
import type { Timeline } from '../../tracing/mastery-types';
import { id, index } from '../contract-parts';

export type * from '../../classroom/mastery/types';
export type { QuickModel } from '../../tracing/quick/choose';

const ofClass = oc.input(z.strictObject({ classId: id }));

export const classMasteryContract = {
  classMastery: {
    heatMap: ofClass.output(type<ClassMastery>()),
    timeline: oc.input(z.strictObject({ classId: id, studentId: index })).output(type<Timeline>()),
    reteach: ofClass.output(type<Reteach>()),
  },
};
