// The package's entry. Importing it does nothing: the engine is loaded with the first model.
import { keepTensorFlowApart } from '../engine/tensorflow-globals';
import type * as Declared from './types';

export { Refusal } from '../common/refusal';

keepTensorFlowApart();

export const loadTracer: typeof Declared.loadTracer = async (file) => (await import('./tracer')).loadTracer(file);

export const loadGrader: typeof Declared.loadGrader = async (grader, options) =>
  (await import('./grader')).loadGrader(grader, options);
