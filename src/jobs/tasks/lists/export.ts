export const exportTasks = {
  fillGradebook: () => import('../exporting').then((module) => module.fillGradebook),
  exportMarks: () => import('../exporting').then((module) => module.exportMarks),
  storeOwnMarks: () => import('../own-marks').then((module) => module.storeOwnMarks),
  exportForResearch: () => import('../../../classroom/privacy/research-files').then((module) => module.researchFiles),
  findTraces: () => import('../traces').then((module) => module.findTraces),
  /** Only a new process is sure to remember nothing. Like any task, this waits for those asked before it. */
  exit: async () => (): never => process.exit(),
};
