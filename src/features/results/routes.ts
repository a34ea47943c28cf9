import { z } from 'zod';
import { classesIn } from '../classes/store';
import { markBookOf, readMarkBook } from '../exports/store';
import { ofAssignment, ofClass } from '../inputs';
import { route } from '../route';
import { gradebookOf } from './gradebook';
import { resultsGridOf } from './grid';

const section = z.string().optional();

export const resultRoutes = {
  grid: route
    .input(ofAssignment.extend({ section, missedAsZero: z.boolean().default(false) }))
    .handler(({ input, context: { workspace } }) =>
      workspace.database.readConsistently(() => resultsGridOf(readMarkBook(workspace, input))),
    ),

  gradebook: route
    .input(ofClass.extend({ section, absentAsZero: z.boolean().default(false) }))
    .handler(({ input: { classId, section, absentAsZero }, context: { workspace } }) => {
      const classes = classesIn(workspace);
      // Another window may be importing meanwhile, and every book must list the same students.
      return workspace.database.readConsistently(() => {
        const students = classes.students(classId);
        const readers = classes.assignments(classId).map(
          ({ id }) =>
            () =>
              markBookOf(workspace, classes.assignmentRecord(id), students),
        );
        return gradebookOf(classes.get(classId), students, readers, { section, absentAsZero });
      });
    }),
};
