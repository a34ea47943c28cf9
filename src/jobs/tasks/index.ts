/** What a worker can be asked to do. Each is loaded on first use, so that an import does not wait for TensorFlow.js. */
export const tasks = {
  previewImport: () => import('./importing').then((module) => module.previewImport),
  download: () => import('./importing').then((module) => module.download),
  models: () => import('./training').then((module) => module.models),
  protocols: () => import('./training').then((module) => module.protocols),
  devices: () => import('./training').then((module) => module.devices),
  plan: () => import('./training').then((module) => module.plan),
  train: () => import('./training').then((module) => module.train),
  parameters: () => import('./models').then((module) => module.parameters),
  onnx: () => import('./models').then((module) => module.onnx),
  studyChoices: () => import('./studies').then((module) => module.choices),
  prepareStudy: () => import('./studies').then((module) => module.prepare),
  createStudy: () => import('./studies').then((module) => module.create),
  readStudy: () => import('./studies').then((module) => module.read),
  adoptStudy: () => import('./studies').then((module) => module.adopt),
  compareStudy: () => import('./study-exports').then((module) => module.differences),
  archiveStudy: () => import('./study-exports').then((module) => module.archive),
  studyPredictions: () => import('./study-exports').then((module) => module.predictions),
  studyRun: () => import('./study-run').then((module) => module.performRun),
  completeRun: () => import('./earlier-results').then((module) => module.completeRun),
  completeStudy: () => import('./earlier-results').then((module) => module.completeStudy),
  students: () => import('./mastery').then((module) => module.students),
  skills: () => import('./mastery').then((module) => module.skills),
  timeline: () => import('./mastery').then((module) => module.timeline),
  learningCurve: () => import('./mastery').then((module) => module.learningCurve),
  heatMap: () => import('./mastery').then((module) => module.heatMap),
  readTextbook: () => import('./textbooks').then((module) => module.read),
  previewAnswers: () => import('./marked-answers').then((module) => module.previewAnswers),
  storeAnswers: () => import('./marked-answers').then((module) => module.storeAnswers),
  downloadModel: () => import('./model-download').then((module) => module.download),
  missingModel: () => import('./grader-training').then((module) => module.missingModel),
  planGrader: () => import('./grader-training').then((module) => module.plan),
  trainGrader: () => import('./grader-training').then((module) => module.train),
  suggest: () => import('./suggestions').then((module) => module.suggest),
  readSome: () => import('./advice').then((module) => module.readSome),
  advise: () => import('./advice').then((module) => module.advise),
  similar: () => import('./advice').then((module) => module.similar),
  passages: () => import('./advice').then((module) => module.passages),
  recogniseClassFiles: () => import('./class-files').then((module) => module.recognise),
  readClassFiles: () => import('./class-files').then((module) => module.read),
  classHeatMap: () => import('./class-mastery').then((module) => module.heatMap),
  classTimeline: () => import('./class-mastery').then((module) => module.timeline),
  reteach: () => import('./class-mastery').then((module) => module.reteach),
  classLog: () => import('./class-mastery').then((module) => module.logCsv),
  fillGradebook: () => import('./exporting').then((module) => module.fillGradebook),
  exportMarks: () => import('./exporting').then((module) => module.exportMarks),
  storeOwnMarks: () => import('./own-marks').then((module) => module.storeOwnMarks),
  exportForResearch: () => import('../../classroom/privacy/research-files').then((module) => module.researchFiles),
  reviewNames: () => import('../../classroom/privacy/name-review').then((module) => module.reviewNames),
  findTraces: () => import('./traces').then((module) => module.findTraces),
  eraseFromBackups: () => import('../../workspace/backup-eraser').then((module) => module.eraseFromBackups),
  describeBackups: () => import('../../workspace/backup-contents').then((module) => module.describeBackups),
  packWorkspace: () => import('../../workspace/workspace-file').then((module) => module.packWorkspace),
  unpackWorkspace: () => import('../../workspace/workspace-file').then((module) => module.unpackWorkspace),
  /** Only a new process is sure to remember nothing. Like any task, this waits for those asked before it. */
  exit: async () => (): never => process.exit(),
};

export type TaskName = keyof typeof tasks;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export type TaskInput<Name extends TaskName> =
  Parameters<Task<Name>> extends [infer Input, ...unknown[]] ? Input : null;
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;
export type ProgressListener<Name extends TaskName> =
  Parameters<Task<Name>> extends [unknown, infer Listener] ? Listener : never;
