// The only module outside its own folder that the renderer imports.
import type { ContractRouterClient } from '@orpc/contract';
import type { contract } from './contract';

export type Api = ContractRouterClient<typeof contract>;

export type { Identity } from '../answers/students/identity';
export type * from '../answers/types';
export type * from '../classroom/review/types';
export type * from '../classroom/types';
export type { ObjectiveScores } from '../grading/adaptation/objectives';
export type { AnswerRole, MarkedAnswerOptions } from '../answers/marked/types';
export type { Evaluation } from '../grading/evaluate';
export type { Suggestion } from '../grading/grader/grader';
export type { Mark } from '../grading/types';
export type * from '../jobs/grading-types';
export type * from '../jobs/study-types';
export type * from '../jobs/types';
export type { Agreement } from '../statistics/agreement';
export type { CalibrationBin } from '../statistics/calibration';
export type { RocPoint, Scores } from '../statistics/scores';
export type { CatalogueEntry } from '../tracing/catalogue';
export type { ColumnChoice, ColumnRole, ImportOptions, TableShape } from '../tracing/import/types';
export type { LogCounts } from '../tracing/log';
export type * from '../tracing/mastery-types';
export type * from '../tracing/run-types';
export type * from '../workspace/grading-types';
export type * from '../workspace/types';
export type * from './contracts/advice';
export type * from './contracts/backups';
export type * from './contracts/class';
export type * from './contracts/class-imports';
export type * from './contracts/class-mastery';
export type * from './contracts/devices';
export type * from './contracts/export';
export type * from './contracts/privacy';
export type * from './contracts/review';
export type * from './contracts/studies';
