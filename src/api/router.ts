import { explainErrors, route } from './route';
import { answerSets } from './routes/answer-sets';
import { datasets } from './routes/datasets';
import { graders } from './routes/graders';
import { imports } from './routes/imports';
import { jobs } from './routes/jobs';
import { mastery } from './routes/mastery';
import { preferences } from './routes/preferences';
import { runs } from './routes/runs';
import { textbooks } from './routes/textbooks';
import { training } from './routes/training';

export const router = route
  .use(explainErrors)
  .router({ imports, datasets, training, jobs, runs, mastery, textbooks, answerSets, graders, preferences });
