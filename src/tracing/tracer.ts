import { groupBy } from '../common/group-by';
import { Refusal } from '../common/refusal';
import { openDevice } from '../engine/devices';
import { mean } from '../statistics/summary';
import { askedAt, clockOf } from './clock';
import { historyLength, type Log } from './log';
import { studentInteractions } from './log-builder';
import type { HeatMap, LearningCurve, LogTimes, SkillTimeline, StudentRole, Timeline, TimeView } from './mastery-types';
import { buildTrained } from './models';
import { type BuiltModel, type Predictor, type Query, queryOfRow, type Span } from './models/model';
import { type Moment, momentsOf, stepsUpTo, thinned } from './moments';
import { findProtocol, logUnder } from './protocols';
import { rolesIn } from './student-roles';
import type { TrainedModel } from './trained-model';
import { timeUnitFor, tokenise, type Tokens, tokensOfSingleSkills, typicalItem } from './vocabulary';

const DEFAULT_SKILLS = 6;
const CURVE = { attempts: 20, students: 300 };

/**
 * Applies a trained model to a log, which need not be the one that it was trained on.
 * Mastery of a skill is the chance that the next answer on a typical item of it is right, given the history so far.
 * It is asked straight after that history, or at a date that the caller gives.
 */
export class Tracer {
  private readonly log: Log;
  private readonly tokens: Tokens;
  private readonly skillTokens: Map<string, number>;
  private readonly roles: (StudentRole | undefined)[];
  /** `Clock.answered`, in the log's own unit. */
  private readonly answered: Float64Array;
  private readonly secondsPerUnit: number;
  private built?: Promise<BuiltModel>;
  private predictor?: Promise<Predictor>;

  constructor(
    private readonly model: TrainedModel,
    log: Log,
  ) {
    this.log = logUnder(model.protocol, log);
    this.tokens = tokenise(this.log, model.vocabulary);
    this.skillTokens = tokensOfSingleSkills(model.vocabulary);
    this.roles = rolesIn(this.log, model);
    this.answered = clockOf(this.log, 1).answered;
    this.secondsPerUnit = timeUnitFor(this.log, model.vocabulary);
  }

  roleOf(student: number): StudentRole | undefined {
    return this.roles[student];
  }

  /** Null unless some student's times move on. */
  async times(): Promise<LogTimes | null> {
    const span = { first: Infinity, last: -Infinity, longestHistory: 0 };
    for (const student of this.log.students.keys()) {
      const times = this.timesOf(student);
      const first = times.find(Number.isFinite);
      if (first === undefined) continue;
      const last = times[times.length - 1];
      span.first = Math.min(span.first, first);
      span.last = Math.max(span.last, last);
      span.longestHistory = Math.max(span.longestHistory, last - first);
    }
    if (span.longestHistory === 0) return null;
    return { ...span, clockTimes: this.log.clockTimes, readsTimes: (await this.build()).readsTimes ?? false };
  }

  /** @param skills By default, the few that the student practised most. */
  async timeline(student: number, skills?: string[], { asOf, byDate }: TimeView = {}): Promise<Timeline> {
    const { log } = this;
    const length = this.lengthOf(student, asOf);
    const practised = this.stepsBySkill(student, length);
    const responses = studentInteractions(log, student)
      .slice(0, length)
      .map(({ skills, item, time, correct }) => {
        return { skills: [...skills], item, time: Number.isNaN(time) ? null : time, correct: correct === 1 };
      });
    const describe = (skill: string): Omit<SkillTimeline, 'chances'> => {
      return { skill, attempts: practised.get(skill)?.length ?? 0, known: this.skillTokens.has(skill) };
    };
    const practice = log.skills.map(describe).sort((a, b) => b.attempts - a.attempts);
    const mostPractised = practice.filter(({ attempts }) => attempts > 0).slice(0, DEFAULT_SKILLS);

    const times = this.timesOf(student).subarray(0, length);
    const lines: SkillTimeline[] = [];
    for (const skill of skills ?? mostPractised.map((entry) => entry.skill)) {
      const moments = momentsOf(times, thinned(practised.get(skill) ?? []), { asOf, byDate });
      const asked = moments.map((moment) => ({ ...moment, student, skill }));
      const chances = await this.chances(asked);
      const knowing = await this.chances(asked, 'knowing');
      const points = chances.flatMap((chance, index) =>
        chance === null
          ? []
          : [{ ...moments[index], chance, ...(knowing[index] !== null && { knowing: knowing[index] }) }],
      );
      lines.push({ ...describe(skill), chances: points });
    }
    return {
      student: log.students[student],
      role: this.roleOf(student),
      clockTimes: log.clockTimes,
      asOf,
      byDate,
      responses,
      skills: lines,
      practice,
    };
  }

  async heatMap(students: number[], skills: string[], asOf?: number): Promise<HeatMap> {
    const moments = students.flatMap((student) => {
      const step = this.lengthOf(student, asOf);
      return skills.map((skill) => ({ student, step, time: asOf, skill }));
    });
    const chances = await this.chances(moments);
    const rows = students.map((student, row) => {
      const practised = this.stepsBySkill(student, this.lengthOf(student, asOf));
      return {
        index: student,
        student: this.log.students[student],
        role: this.roleOf(student),
        chances: chances.slice(row * skills.length, (row + 1) * skills.length),
        attempts: skills.map((skill) => practised.get(skill)?.length ?? 0),
      };
    });
    return { skills, rows, asOf };
  }

  /** Of students whom the model was not trained on, if any practised the skill. */
  async learningCurve(skill: string): Promise<LearningCurve> {
    const { log, tokens } = this;
    const index = log.skills.indexOf(skill);
    if (index < 0) throw new Refusal(`The data set has no skill called "${skill}".`);
    const isOn = log.skillSets.map((skills) => skills.includes(index));
    const practised = [...log.students.keys()].filter((student) =>
      log.skillSet.subarray(log.starts[student], log.starts[student + 1]).some((skillSet) => isOn[skillSet]),
    );
    const unseen = practised.filter((student) => this.roleOf(student) !== 'trained');
    const queries = (unseen.length > 0 ? unseen : practised).slice(0, CURVE.students).flatMap((student) => {
      const steps = this.stepsBySkill(student).get(skill)?.slice(0, CURVE.attempts) ?? [];
      return steps.map((step, earlier) => ({
        ...queryOfRow(tokens, this.historyOf(student, step)),
        attempt: earlier + 1,
      }));
    });
    const chances = this.skillTokens.has(skill)
      ? await (await this.loadPredictor()).predict(this.model.weights, tokens, queries)
      : null;
    const results = queries.map(({ attempt, end }, at) => ({
      attempt,
      correct: tokens.correct[end],
      chance: chances?.[at] ?? NaN,
    }));
    const points = [...groupBy(results, ({ attempt }) => attempt)].map(([attempt, group]) => ({
      attempt,
      students: group.length,
      observed: mean(group.map(({ correct }) => correct)),
      predicted: chances && mean(group.map(({ chance }) => chance)),
    }));
    return { skill, ofTrained: unseen.length === 0, points };
  }

  async release(): Promise<void> {
    await (await this.predictor)?.release();
  }

  /** In responses, which can be fewer than the log's rows where the protocol merges copies. */
  lengthOf(student: number, asOf?: number): number {
    return asOf === undefined ? historyLength(this.log, student) : stepsUpTo(this.timesOf(student), asOf);
  }

  private timesOf(student: number): Float64Array {
    return this.answered.subarray(this.log.starts[student], this.log.starts[student + 1]);
  }

  private stepsBySkill(student: number, length?: number): Map<string, number[]> {
    const steps = new Map<string, number[]>();
    studentInteractions(this.log, student)
      .slice(0, length)
      .forEach(({ skills }, step) => {
        for (const skill of skills) if (!steps.get(skill)?.push(step)) steps.set(skill, [step]);
      });
    return steps;
  }

  /** The first `steps` responses, or as many of the last of them as the model was trained to see. */
  private historyOf(student: number, steps: number): Span {
    const end = this.log.starts[student] + steps;
    return { start: end - Math.min(steps, findProtocol(this.model.protocol).chunkLength - 1), end };
  }

  /** Mastery after each moment's first `step` responses, or null where the model does not know the skill or the measure. */
  private async chances(
    moments: (Moment & { student: number; skill: string })[],
    measure: 'predict' | 'knowing' = 'predict',
  ): Promise<(number | null)[]> {
    const queries = moments.flatMap(({ student, step, time, skill }): Query[] => {
      const token = this.skillTokens.get(skill);
      if (token === undefined) return [];
      const item = typicalItem(this.model.vocabulary, token);
      const history = this.historyOf(student, step);
      const previous = step > 0 ? this.answered[history.end - 1] : NaN;
      const asked = time === undefined ? time : askedAt(previous * this.secondsPerUnit, time * this.secondsPerUnit);
      return [{ ...history, skill: token, item, time: asked }];
    });
    const chances = await (await this.loadPredictor())[measure]?.(this.model.weights, this.tokens, queries);
    let next = 0;
    return moments.map(({ skill }) => (chances && this.skillTokens.has(skill) ? chances[next++] : null));
  }

  private build(): Promise<BuiltModel> {
    return (this.built ??= openDevice('cpu').then((device) => buildTrained(this.model, device)));
  }

  private loadPredictor(): Promise<Predictor> {
    return (this.predictor ??= this.build().then((built) => built.predictor()));
  }
}
