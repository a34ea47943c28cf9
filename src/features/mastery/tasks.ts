import { alphabetically } from '../../common/alphabetically';
import { Refusal } from '../../common/refusal';
import { searchable } from '../../common/searchable';
import type { Log } from '../../tracing/log';
import type { HeatMap, LearningCurve, LogTimes, StudentRole, Timeline, TimeView } from '../../tracing/mastery-types';
import { withFingerprints } from '../../tracing/student-roles';
import { Tracer } from '../../tracing/tracer';
import type { TrainedModel } from '../../tracing/trained-model';
import { cachedLog } from '../datasets/last-log';
import type { Page } from '../paging';
import { readModel } from '../training/run-files';
import type { SkillSummary, StudentSummary } from './types';

export interface MasterySource {
  modelFile: string;
  datasetFolder: string;
  /** Of the data set that the model was trained on, unless that has been deleted. */
  trainingFolder?: string;
  /** What to show in place of the codes in a class's data set. */
  names?: Record<string, string>;
}

interface StudentQuery extends MasterySource {
  search: string;
  role?: StudentRole;
  offset: number;
  limit: number;
}

let last: (MasterySource & { tracer: Tracer; log: Log }) | null = null;

async function modelOf({ modelFile, trainingFolder }: MasterySource): Promise<TrainedModel> {
  const model = await readModel(modelFile);
  return model.fingerprints || !trainingFolder ? model : withFingerprints(model, await cachedLog(trainingFolder));
}

/** Keeps the tracer that was last asked for. */
async function cachedTracer(source: MasterySource): Promise<{ tracer: Tracer; log: Log }> {
  const { modelFile, datasetFolder } = source;
  if (last?.modelFile !== modelFile || last.datasetFolder !== datasetFolder) {
    const stale = last?.tracer;
    last = null;
    await stale?.release();
    const model = await modelOf(source);
    const log = await cachedLog(datasetFolder);
    last = { modelFile, datasetFolder, log, tracer: new Tracer(model, log) };
  }
  return last;
}

const nameOf = ({ names }: MasterySource, id: string): string => names?.[id] ?? id;

export async function students(query: StudentQuery): Promise<Page<StudentSummary>> {
  const { tracer, log } = await cachedTracer(query);
  const search = searchable(query.search.trim());
  const nameAt = (index: number): string => nameOf(query, log.students[index]);
  const found = [...log.students.keys()].filter(
    (index) =>
      (!search || searchable(nameAt(index)).includes(search)) && (!query.role || tracer.roleOf(index) === query.role),
  );
  if (query.names) found.sort((a, b) => alphabetically(nameAt(a), nameAt(b)));
  const items = found.slice(query.offset, query.offset + query.limit).map((index) => ({
    index,
    student: nameAt(index),
    role: tracer.roleOf(index),
    length: tracer.lengthOf(index),
  }));
  return { items, total: found.length };
}

export async function skills({ datasetFolder }: { datasetFolder: string }): Promise<SkillSummary[]> {
  const log = await cachedLog(datasetFolder);
  const summaries = log.skills.map((skill) => ({ skill, interactions: 0, correct: 0, students: 0 }));
  const lastStudent = new Int32Array(log.skills.length).fill(-1);
  for (const student of log.students.keys()) {
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      for (const skill of log.skillSets[log.skillSet[row]]) {
        summaries[skill].interactions++;
        summaries[skill].correct += log.correct[row];
        if (lastStudent[skill] !== student) summaries[skill].students++;
        lastStudent[skill] = student;
      }
    }
  }
  return summaries.sort((a, b) => b.interactions - a.interactions);
}

export async function times(source: MasterySource): Promise<LogTimes | null> {
  return (await cachedTracer(source)).tracer.times();
}

async function checkHasTimes(tracer: Tracer, { asOf, byDate }: TimeView): Promise<void> {
  if ((asOf !== undefined || byDate) && !(await tracer.times()))
    throw new Refusal('The data set has no times, so it cannot show mastery by date.');
}

export async function timeline(
  query: MasterySource & TimeView & { student: number; skills?: string[] },
): Promise<Timeline> {
  const { tracer, log } = await cachedTracer(query);
  if (query.student >= log.students.length) throw new Refusal('The data set has no such student.');
  await checkHasTimes(tracer, query);
  const traced = await tracer.timeline(query.student, query.skills, query);
  return { ...traced, student: nameOf(query, traced.student) };
}

export async function heatMap(
  query: StudentQuery & { skills: string[]; asOf?: number },
): Promise<HeatMap & { total: number }> {
  const { tracer } = await cachedTracer(query);
  await checkHasTimes(tracer, query);
  const { items, total } = await students(query);
  const indices = items.map(({ index }) => index);
  const traced = await tracer.heatMap(indices, query.skills, query.asOf);
  return { ...traced, rows: traced.rows.map((row) => ({ ...row, student: nameOf(query, row.student) })), total };
}

export async function learningCurve(query: MasterySource & { skill: string }): Promise<LearningCurve> {
  return (await cachedTracer(query)).tracer.learningCurve(query.skill);
}
