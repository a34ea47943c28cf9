import { eventIterator, oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { StudyChoices, StudyPlan, StudySummary, StudyView } from '../../jobs/study-types';
import type { StudyJob } from '../../jobs/types';
import type { Comparison } from '../../studies/compare';
import type { Figure } from '../../studies/export/figures';
import type { PaperTable } from '../../studies/export/paper-table';
import type { TableFormat } from '../../studies/export/table-formats';
import { draftSchema } from '../../studies/study';
import { byId, id, index, path, rename } from '../contract-parts';

export type { PaperTable, TableFormat };
export type { Figure, FigureRequest } from '../../studies/export/figures';
export type { Preset } from '../../studies/presets';
export type { Arm, SettingValue, StudyDraft, StudyKind } from '../../studies/study';

export interface Differences {
  comparison: Comparison;
  table: PaperTable;
  files: Record<TableFormat, string>;
}

const draft = oc.input(z.strictObject({ draft: draftSchema }));
const rows = z.enum(['arms', 'configurations']);

export const studiesContract = {
  studies: {
    choices: oc.output(type<StudyChoices>()),
    /** Those of these graders' starting points whose base must be downloaded first. */
    missingBases: oc
      .input(z.strictObject({ models: z.array(z.string()).max(100) }))
      .output(type<{ model: string; base: string }[]>()),
    /** Refuses what `create` would refuse. */
    plan: draft.output(type<StudyPlan>()),
    /** Stores the study with a copy of its data. It does not start it. */
    create: draft.output(type<StudySummary>()),
    /** Stores an archive with its data and runs, or a study file whose data is in the workspace or in the files `data`. */
    open: oc.input(z.strictObject({ path, data: z.array(path).optional() })).output(type<StudySummary>()),
    /** Stores a copy without the runs, whose scores will be checked against this study's. It does not start it. */
    rerun: byId.output(type<StudySummary>()),
    list: oc.output(type<StudySummary[]>()),
    get: byId.output(type<StudyView>()),
    rename,
    delete: byId.output(z.void()),
    /** Starts or resumes it, and tries its failed runs again. */
    start: byId.output(type<StudyJob>()),
    /** Unfinished runs keep their checkpoints. */
    pause: byId.output(z.void()),
    /** Unfinished runs lose their checkpoints. Finished runs stay. */
    cancel: byId.output(z.void()),
    figure: oc
      .input(z.strictObject({ id, settings: z.array(z.string()).max(2), scores: z.enum(['test', 'validation']) }))
      .output(type<Figure>()),
    /** Yields its progress, from 0 to 1, and then the result. */
    compare: oc
      .input(z.strictObject({ id, among: rows, baseline: index }))
      .output(eventIterator(type<number | Differences>())),
    table: oc.input(z.strictObject({ id, of: rows, format: z.enum(['tex', 'md', 'csv']) })).output(type<string>()),
    /** JSON, which `tracemark study` reruns. */
    file: byId.output(type<string>()),
    /** A zip file with the data and the finished runs. */
    archive: byId.output(type<Blob>()),
    /** A zip file of CSV files. It numbers the students if names are hidden. */
    predictions: byId.output(type<Blob>()),
    /** The network of one finished tracing run. */
    onnx: oc.input(z.strictObject({ id, key: z.string() })).output(type<Blob>()),
  },
};
