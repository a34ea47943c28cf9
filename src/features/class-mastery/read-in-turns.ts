// A timeline is shown beside a script that is being edited, so reading a large class for it must not stop other calls.
import { setImmediate } from 'node:timers/promises';
import type { Classes } from '../classes/store';
import type { PackedClass } from './packed-class';

/** Reads a question at a time. It starts again if the students or the questions change meanwhile. */
export async function readClassInTurns(classes: Classes, classId: string, signal?: AbortSignal): Promise<PackedClass> {
  const readOutline = (): PackedClass['outline'] => ({
    ...classes.get(classId),
    students: classes.students(classId),
    assignments: classes.assignments(classId),
  });
  for (;;) {
    const outline = readOutline();
    const answers: PackedClass['answers'] = {};
    for (const { id } of outline.assignments.flatMap(({ questions }) => questions)) {
      await setImmediate(undefined, { signal });
      answers[id] = JSON.stringify(classes.answers(id));
    }
    if (JSON.stringify(readOutline()) === JSON.stringify(outline)) return { outline, answers };
  }
}
