import { z } from 'zod';
import type { SchoolClass } from '../../classroom/types';
import { unusedName } from '../../common/wording';
import { classesIn } from '../classes/store';
import { id } from '../inputs';
import { route } from '../route';
import { studiesIn } from '../studies/store';

/** Of classes with one name, the oldest keeps it and the others are numbered. */
function namedApart(newestFirst: SchoolClass[]): { id: string; name: string }[] {
  const names: string[] = [];
  for (const { name } of newestFirst.toReversed()) names.unshift(unusedName(name, names));
  return newestFirst.map(({ id }, place) => ({ id, name: names[place] }));
}

export const outlineRoutes = {
  /** What the sidebar lists. It counts no answers, since it is asked for on every change of screen. */
  get: route
    .input(z.strictObject({ assignmentId: id.optional() }))
    .handler(({ input: { assignmentId }, context: { workspace } }) => ({
      classes: namedApart(classesIn(workspace).list()),
      classOfAssignment: assignmentId && classesIn(workspace).classOfAssignment(assignmentId),
      packIds: classesIn(workspace)
        .packs()
        .map((pack) => pack.id),
      hasStudies: studiesIn(workspace).list().length > 0,
    })),
};
