import { route } from '../route';
import { openSampleClass } from './store';

export const sampleClassRoutes = {
  /** Stores the sample class with its assignments and textbook, unless it is there already. */
  open: route.handler(({ context }) => ({ classId: openSampleClass(context.workspace) })),
};
