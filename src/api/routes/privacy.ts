import { displayNames } from '../../answers/students/roster';
import { erase, planErasure } from '../erasure';
import { inWorker } from '../in-worker';
import { route } from '../route';
import { withFractions } from '../with-fractions';

export const privacy = {
  overview: route.privacy.overview.handler(({ input: { classId }, context: { workspace } }) => {
    const students = workspace.classes.students(classId);
    const names = displayNames(students);
    return {
      className: workspace.classes.get(classId).name,
      students: students
        .map(({ id }, place) => ({ id, name: names[place] }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  }),

  reviewNames: route.privacy.reviewNames.handler((call) =>
    inWorker(call, 'reviewNames', call.context.workspace.classes.record(call.input.classId)),
  ),

  forResearch: route.privacy.forResearch.handler(async (call) => {
    const { classId, choices } = call.input;
    const record = call.context.workspace.classes.record(classId);
    const bytes = await inWorker(call, 'exportForResearch', { record, choices });
    return new File([new Uint8Array(bytes)], 'class-under-pseudonyms.zip');
  }),

  planErasure: route.privacy.planErasure.handler(planErasure),

  erase: route.privacy.erase.handler(async function* (call) {
    yield yield* withFractions((onProgress) => erase(call, onProgress));
  }),
};
