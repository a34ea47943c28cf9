export const classTasks = {
  recogniseClassFiles: () => import('../class-files').then((module) => module.recognise),
  readClassFiles: () => import('../class-files').then((module) => module.read),
};
