import { explainErrors, route } from './route';
import { datasets } from './routes/datasets';
import { imports } from './routes/imports';
import { jobs } from './routes/jobs';
import { mastery } from './routes/mastery';
import { preferences } from './routes/preferences';
import { runs } from './routes/runs';
import { training } from './routes/training';

export const router = route
  .use(explainErrors)
  .router({ imports, datasets, training, jobs, runs, mastery, preferences });
