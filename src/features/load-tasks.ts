import type { LoadTasks } from '../jobs/perform-task';

/** A file is loaded on first use, so that an import does not wait for TensorFlow.js. The build bundles every match. */
export const loadTasks: LoadTasks = (file) => {
  const [feature, name] = file.split('/');
  return import(`../features/${feature}/${name.replace(/tasks$/, '')}tasks.ts`);
};
