import { classPassages } from '../class-passages';
import { route } from '../route';

const classMastery = {
  heatMap: route.classMastery.heatMap.handler(({ input, context: { tracer, workspace }, signal }) =>
    tracer.call('classHeatMap', workspace.classes.record(input.classId), { signal }),
  ),

  timeline: route.classMastery.timeline.handler(
    ({ input: { classId, studentId }, context: { tracer, workspace }, signal }) =>
      tracer.call('classTimeline', { record: workspace.classes.record(classId), studentId }, { signal }),
  ),

  reteach: route.classMastery.reteach.handler(({ input: { classId }, context: { tracer, workspace }, signal }) => {
    const input = { record: workspace.classes.record(classId), paragraphs: classPassages(workspace, classId) };
    return tracer.call('reteach', input, { signal });
  }),

  log: route.classMastery.log.handler(({ input: { classId, hideNames }, context: { tracer, workspace }, signal }) =>
    tracer.call('classLog', { record: workspace.classes.record(classId), hideNames }, { signal }),
  ),
};

export const classMasteryRoutes = { classMastery };
