export const classMasteryTasks = {
  classHeatMap: () => import('../class-mastery').then((module) => module.heatMap),
  classTimeline: () => import('../class-mastery').then((module) => module.timeline),
  reteach: () => import('../class-mastery').then((module) => module.reteach),
  classLog: () => import('../class-mastery').then((module) => module.logCsv),
};
