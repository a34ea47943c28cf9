// The library's tracer. Its predictions are those of `tracemark predict`, and its mastery is that of the timelines.
import { groupBy } from '../common/group-by';
import { open as openCpu } from '../engine/devices/cpu';
import { buildTrained } from '../tracing/models';
import { livePredictorOf } from '../tracing/models/live';
import type { Asked, BuiltModel, LiveHistory, LivePredictor, Span } from '../tracing/models/model';
import { NameTokens } from '../tracing/name-tokens';
import { findProtocol, type Protocol } from '../tracing/protocols';
import { responsesSeen } from '../tracing/scoring';
import { decodeModel, readModelFile, type TrainedModel } from '../tracing/trained-model';
import { tokensOfSingleSkills, typicalItem } from '../tracing/vocabulary';
import { pathOf } from './check-input';
import { Course, StudentHistory } from './student-history';
import { type TracerInputs, tracerInputs } from './tracer-inputs';
import { Turns } from './turns';
import type { Candidate, FilePath, MasteryOptions, Name, StudentResponse, Tracer } from './types';

/** The model's work on a history is kept for this many students, the most recently asked about. */
const MOST_FOLLOWED = 500;

/** The rows of a history that the model has read. */
interface Followed extends Span {
  predict: LiveHistory;
}

class LiveTracer implements Tracer {
  readonly model: string;
  readonly protocol: string;
  readonly skills: readonly string[];
  readonly items: readonly string[];
  readonly readsTimes: boolean;

  readonly #trained: TrainedModel;
  readonly #protocol: Protocol;
  readonly #skillTokens: Map<string, number>;
  readonly #course: Course;
  readonly #inputs: TracerInputs;
  readonly #predictor: LivePredictor;
  readonly #turns = new Turns('tracer');
  readonly #histories = new Map<string, StudentHistory>();
  readonly #followed = new Map<string, Followed>();

  constructor(trained: TrainedModel, built: BuiltModel) {
    const { vocabulary } = trained;
    this.#trained = trained;
    this.#protocol = findProtocol(trained.protocol);
    this.#skillTokens = tokensOfSingleSkills(vocabulary);
    this.model = trained.model;
    this.protocol = trained.protocol;
    this.skills = Object.freeze([...this.#skillTokens.keys()]);
    this.items = Object.freeze([...vocabulary.items]);
    this.readsTimes = built.readsTimes ?? false;
    this.#course = new Course(new NameTokens(vocabulary), vocabulary.times, !this.#protocol.asGiven);
    this.#inputs = tracerInputs(vocabulary, this.readsTimes);
    this.#predictor = livePredictorOf(built, trained.weights);
  }

  async observe(student: Name, responses: StudentResponse | readonly StudentResponse[]): Promise<number> {
    const name = this.#inputs.student(student);
    const checked = this.#inputs.responses(responses);
    return this.#turns.take(() => {
      const history = this.#historyOf(name);
      if (checked.length > 0) this.#histories.set(name, history);
      for (const response of checked)
        if (history.add(response) < (this.#followed.get(name)?.end ?? 0)) this.#followed.delete(name);
      return history.length;
    });
  }

  predict(student: Name, candidates: readonly Candidate[]): Promise<(number | null)[]>;
  predict(student: Name, candidate: Candidate): Promise<number | null>;
  async predict(student: Name, candidates: Candidate | readonly Candidate[]): Promise<unknown> {
    const name = this.#inputs.student(student);
    const questions = this.#inputs.candidates(candidates);
    const { tokens } = this.#course;
    const isList = Array.isArray(candidates);
    const chances: (number | null)[] = questions.map(() => null);
    await this.#turns.take(async () => {
      const history = this.#historyOf(name);
      const known = questions.flatMap(({ skills, item, time }, index) => {
        const end = history.lengthAt(time);
        const asked = { skill: tokens.ofSkills(skills), item: tokens.ofItem(item), time: history.askedAt(end, time) };
        return tokens.knows(skills) ? [{ index, end, asked }] : [];
      });
      known.sort((a, b) => a.end - b.end);
      for (const [end, group] of groupBy(known, (question) => question.end)) {
        const span = { start: end - responsesSeen(this.#protocol, end), end };
        const asked = group.map((question) => question.asked);
        (await this.#ask(name, history, span, asked)).forEach((chance, at) => (chances[group[at].index] = chance));
      }
    });
    return isList ? chances : chances[0];
  }

  async mastery(student: Name, options?: MasteryOptions): Promise<Record<string, number>> {
    const name = this.#inputs.student(student);
    const { time, skills } = this.#inputs.masteryOptions(options);
    const known = (skills ?? this.skills).filter((skill) => this.#skillTokens.has(skill));
    return this.#turns.take(async () => {
      const history = this.#historyOf(name);
      const end = history.lengthAt(time);
      const asked = known.map((skillName): Asked => {
        const skill = this.#skillTokens.get(skillName) as number;
        return { skill, item: typicalItem(this.#trained.vocabulary, skill), time: history.askedAt(end, time) };
      });
      // Mastery never starts afresh, whatever the protocol.
      const span = { start: end - responsesSeen({ ...this.#protocol, slides: true }, end), end };
      const chances = await this.#ask(name, history, span, asked);
      return Object.fromEntries(known.map((skill, index) => [skill, chances[index]]));
    });
  }

  async forget(student: Name): Promise<boolean> {
    const name = this.#inputs.student(student);
    return this.#turns.take(() => {
      this.#followed.delete(name);
      return this.#histories.delete(name);
    });
  }

  release(): Promise<void> {
    return this.#turns.release(() => {
      this.#followed.clear();
      this.#histories.clear();
      return this.#predictor.release();
    });
  }

  #historyOf(student: string): StudentHistory {
    return this.#histories.get(student) ?? new StudentHistory(this.#course);
  }

  async #ask(student: string, history: StudentHistory, span: Span, asked: Asked[]): Promise<Float32Array> {
    if (asked.length === 0) return new Float32Array();
    const kept = this.#followed.get(student);
    const predict =
      kept?.start === span.start && kept.end <= span.end ? kept.predict : this.#predictor.follow(span.start);
    // It is put back last, as the most recent, and only if the call succeeds.
    this.#followed.delete(student);
    const chances = await predict(history.tokens, span.end, asked);
    if (history.length > 0) this.#followed.set(student, { ...span, predict });
    const [oldest] = this.#followed.keys();
    if (this.#followed.size > MOST_FOLLOWED) this.#followed.delete(oldest);
    return chances;
  }
}

export async function tracerOf(trained: TrainedModel): Promise<Tracer> {
  // One student's window is too little work to share, and each of its graphs would keep threads of its own.
  const device = await openCpu('small', true, 1);
  return new LiveTracer(trained, buildTrained(trained, device));
}

export async function loadTracer(file: FilePath | Uint8Array): Promise<Tracer> {
  return tracerOf(file instanceof Uint8Array ? decodeModel(file) : await readModelFile(pathOf(file)));
}
