import { z } from 'zod';
import { LONGEST_SECTION_NAME } from '../../answers/students/section-names';
import { withSectionRenamed, withSectionsSet } from '../../classroom/edit-sections';
import type { SectionRename, Student } from '../../classroom/types';
import type { Workspace } from '../../workspace/workspace';
import { backUpFirst } from '../back-up-first';
import { id, index } from '../inputs';
import { route } from '../route';
import { classEditorIn } from './class-editor';
import { classesIn } from './store';
import { updateStudents } from './write-merge';

const sectionName = z
  .string()
  .overwrite((name) => name.replace(/\s+/g, ' ').trim())
  .min(1, 'A section needs a name.')
  .max(LONGEST_SECTION_NAME, `A section's name can have at most ${LONGEST_SECTION_NAME} characters.`)
  .regex(/^[^,]*$/, "A section's name cannot have a comma, since commas separate a student's sections.");

function write(workspace: Workspace, classId: string, students: Student[], renamedSections?: SectionRename[]): void {
  const rows = students.map(({ id, ...identity }) => ({ id, identity }));
  updateStudents(workspace.database, rows);
  classEditorIn(workspace).updateClass(classId, { renamedSections });
}

export const sectionRoutes = {
  /** Puts the students in just these sections. No import changes that. */
  set: route
    .input(z.strictObject({ classId: id, studentIds: z.array(index).min(1), sections: z.array(sectionName).max(20) }))
    .handler(({ input: { classId, studentIds, sections }, context: { workspace } }) =>
      workspace.database.transaction(() =>
        write(workspace, classId, withSectionsSet(classesIn(workspace).students(classId), studentIds, sections)),
      ),
    ),

  /** Another section's name merges the two, and null removes the section. Its students stay in the class. */
  rename: route
    .input(z.strictObject({ classId: id, from: z.string(), to: sectionName.nullable() }))
    .use(backUpFirst)
    .handler(({ input: { classId, from, to }, context: { workspace } }) =>
      workspace.database.transaction(() => {
        const classes = classesIn(workspace);
        const before = { students: classes.students(classId), renames: classes.get(classId).renamedSections ?? [] };
        const { students, renames } = withSectionRenamed(before, from, to ?? '');
        write(workspace, classId, students, renames);
      }),
    ),
};
