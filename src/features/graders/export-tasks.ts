import { exportGrader } from '../../grading/models/export-grader';
import type { GraderSource } from './suggestion-tasks';

export const write = ({ graderFile, modelsFolder, path }: GraderSource & { path: string }): Promise<void> =>
  exportGrader(graderFile, { cacheFolder: modelsFolder }, path);
