export const adviceTasks = {
  readSome: () => import('../advice').then((module) => module.readSome),
  advise: () => import('../advice').then((module) => module.advise),
  evidence: () => import('../advice').then((module) => module.evidence),
  passages: () => import('../advice').then((module) => module.passages),
};
