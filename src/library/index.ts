// The package's entry. Importing it does nothing: the engine is loaded with the first model.
import { loadOwnTensorFlow } from './own-tensorflow';
import type * as Declared from './types';

export { Refusal } from '../common/refusal';

export const loadTracer: typeof Declared.loadTracer = async (file) => {
  await loadOwnTensorFlow();
  return (await import('./tracer')).loadTracer(file);
};

export const loadGrader: typeof Declared.loadGrader = async (grader, options) => {
  await loadOwnTensorFlow();
  return (await import('./grader')).loadGrader(grader, options);
};
