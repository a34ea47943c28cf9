import { sampleClassIn } from '../../workspace/sample-class';
import { route } from '../route';

export const sampleRoutes = {
  sampleClass: {
    open: route.sampleClass.open.handler(({ context }) => ({ classId: sampleClassIn(context.workspace) })),
  },
};
