import { openDevice } from '../engine/devices';
import type { Log } from './log';
import { interactionAt } from './log-builder';
import type { HeatMap, SkillTimeline, StudentRole, Timeline } from './mastery-types';
import { mergeCopies } from './merge-copies';
import { findModel, parseSettings } from './models';
import type { Predictor } from './models/model';
import { findProtocol } from './protocols';
import { predictionsCsv, predictResponses, responsesOf, separateUnknown } from './scoring';
import type { TrainedModel } from './trained-model';
import { tokenise, type Tokens, tokensOfSingleSkills, typicalItem } from './vocabulary';

const DEFAULT_SKILLS = 6;
const MOST_POINTS = 300;

/** At most about MOST_POINTS of the values, evenly spread, with the first and the last. */
function thinned(values: number[]): number[] {
  const stride = Math.ceil(values.length / MOST_POINTS);
  return values.filter((_, index) => index % stride === 0 || index === values.length - 1);
}

/**
 * Applies a trained model to a log, which need not be the one that it was trained on.
 * Mastery of a skill is the chance that the next answer on a typical item of it is right, given the history so far.
 */
export class Tracer {
  private readonly log: Log;
  private readonly tokens: Tokens;
  private readonly skillTokens: Map<string, number>;
  private readonly roles: Map<string, StudentRole>;
  private predictor?: Promise<Predictor>;

  constructor(
    private readonly model: TrainedModel,
    log: Log,
  ) {
    this.log = findProtocol(model.protocol).asGiven ? log : mergeCopies(log);
    this.tokens = tokenise(this.log, model.vocabulary);
    this.skillTokens = tokensOfSingleSkills(model.vocabulary);
    this.roles = new Map([
      ...model.validatedOn.map((name) => [name, 'validated'] as const),
      ...model.trainedOn.map((name) => [name, 'trained'] as const),
    ]);
  }

  roleOf(student: number): StudentRole {
    return this.roles.get(this.log.students[student]) ?? 'unseen';
  }

  /** @param skills By default, the few that the student practised most. */
  async timeline(student: number, skills?: string[]): Promise<Timeline> {
    const { log } = this;
    const practised = this.stepsBySkill(student);
    const responses = Array.from({ length: this.lengthOf(student) }, (_, step) => {
      const { skills, item, time, correct } = interactionAt(log, log.starts[student] + step);
      return { skills: [...skills], item, time: Number.isNaN(time) ? null : time, correct: correct === 1 };
    });
    const describe = (skill: string): Omit<SkillTimeline, 'chances'> => {
      return { skill, attempts: practised.get(skill)?.length ?? 0, known: this.skillTokens.has(skill) };
    };
    const practice = log.skills.map(describe).sort((a, b) => b.attempts - a.attempts);
    const mostPractised = practice.filter(({ attempts }) => attempts > 0).slice(0, DEFAULT_SKILLS);

    const evenSteps = thinned([...responses.keys(), responses.length]);
    const lines: SkillTimeline[] = [];
    for (const skill of skills ?? mostPractised.map((entry) => entry.skill)) {
      const aroundPractice = thinned(practised.get(skill) ?? []).flatMap((step) => [step, step + 1]);
      const steps = [...new Set([...evenSteps, ...aroundPractice])].sort((a, b) => a - b);
      const chances = await this.chances(steps.map((step) => ({ student, step, skill })));
      const points = chances.flatMap((chance, index) => (chance === null ? [] : [{ step: steps[index], chance }]));
      lines.push({ ...describe(skill), chances: points });
    }
    return {
      student: log.students[student],
      role: this.roleOf(student),
      clockTimes: log.clockTimes,
      responses,
      skills: lines,
      practice,
    };
  }

  async heatMap(students: number[], skills: string[]): Promise<HeatMap> {
    const asks = students.flatMap((student) =>
      skills.map((skill) => ({ student, step: this.lengthOf(student), skill })),
    );
    const chances = await this.chances(asks);
    const rows = students.map((student, row) => {
      const practised = this.stepsBySkill(student);
      return {
        index: student,
        student: this.log.students[student],
        role: this.roleOf(student),
        chances: chances.slice(row * skills.length, (row + 1) * skills.length),
        attempts: skills.map((skill) => practised.get(skill)?.length ?? 0),
      };
    });
    return { skills, rows };
  }

  /** Predicts every response of the log whose skill the model knows. */
  async predictAll(): Promise<{ csv: Iterable<string>; notes: string[] }> {
    const { log, tokens, model } = this;
    const { known, unknown } = separateUnknown(log, model.vocabulary, responsesOf(log, [...log.students.keys()]));
    const scorer = {
      log,
      tokens,
      predictor: await this.loadPredictor(),
      chunkLength: findProtocol(model.protocol).chunkLength,
    };
    const predictions = await predictResponses(scorer, model.weights, known);
    return { csv: predictionsCsv(log, [predictions]), notes: unknown ? [`Left out ${unknown}.`] : [] };
  }

  async release(): Promise<void> {
    await (await this.predictor)?.release();
  }

  /** In responses, which can be fewer than the log's rows where the protocol merges copies. */
  lengthOf(student: number): number {
    return this.log.starts[student + 1] - this.log.starts[student];
  }

  private stepsBySkill(student: number): Map<string, number[]> {
    const steps = new Map<string, number[]>();
    for (let step = 0; step < this.lengthOf(student); step++) {
      for (const skill of interactionAt(this.log, this.log.starts[student] + step).skills) {
        if (!steps.get(skill)?.push(step)) steps.set(skill, [step]);
      }
    }
    return steps;
  }

  /** Mastery after each ask's first `step` responses, or null where the model does not know the skill. */
  private async chances(asks: { student: number; step: number; skill: string }[]): Promise<(number | null)[]> {
    const queries = asks.flatMap(({ student, step, skill }) => {
      const token = this.skillTokens.get(skill);
      const start = this.log.starts[student];
      return token === undefined
        ? []
        : [{ start, end: start + step, skill: token, item: typicalItem(this.model.vocabulary, token) }];
    });
    const chances = await (await this.loadPredictor()).predict(this.model.weights, this.tokens, queries);
    let next = 0;
    return asks.map(({ skill }) => (this.skillTokens.has(skill) ? chances[next++] : null));
  }

  private loadPredictor(): Promise<Predictor> {
    const model = findModel(this.model.model);
    const settings = parseSettings(model, this.model.settings);
    return (this.predictor ??= openDevice().then((device) =>
      model.build(settings, this.model.vocabulary, device).predictor(),
    ));
  }
}
