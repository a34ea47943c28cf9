import { backUpFirst } from './back-up-first';
import { explainErrors, route } from './route';
import { adviceRoutes } from './routes/advice';
import { backupRoutes } from './routes/backups';
import { classRoutes } from './routes/class';
import { classMasteryRoutes } from './routes/class-mastery';
import { exportRoutes } from './routes/export';
import { reviewRoutes } from './routes/review';
import { sampleRoutes } from './routes/sample';
import { answerSets } from './routes/answer-sets';
import { datasets } from './routes/datasets';
import { devices } from './routes/devices';
import { graders } from './routes/graders';
import { imports } from './routes/imports';
import { jobs } from './routes/jobs';
import { mastery } from './routes/mastery';
import { preferences } from './routes/preferences';
import { runs } from './routes/runs';
import { studies } from './routes/studies';
import { textbooks } from './routes/textbooks';
import { training } from './routes/training';

export const router = route
  .use(explainErrors)
  .use(backUpFirst)
  .router({
    imports,
    datasets,
    training,
    jobs,
    runs,
    mastery,
    textbooks,
    answerSets,
    graders,
    studies,
    devices,
    ...classRoutes,
    ...reviewRoutes,
    ...adviceRoutes,
    ...exportRoutes,
    ...classMasteryRoutes,
    ...sampleRoutes,
    ...backupRoutes,
    preferences,
  });
