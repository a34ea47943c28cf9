import definition from '../../datasets/sample-class.json';
import { Random } from '../common/random';
import { mean } from '../statistics/summary';
import { DAY_MS } from '../tables/dates';
import type { Log } from './log';
import { type Interaction, LogBuilder } from './log-builder';

const HOUR_MS = 3_600_000;

interface Skill {
  name: string;
  difficulty: number;
  prerequisites: number[];
  /** The chance that a student never practises it. */
  missChance: number;
  items: { name: string; difficulty: number }[];
}

/**
 * A simulated class, the same on every call. `trueMastery` has, for each row, the chance that the student had of
 * answering an item of average difficulty for that skill rightly, just before the response.
 */
export function sampleClass(): { log: Log; trueMastery: Float32Array } {
  const skills = makeSkills();
  const builder = new LogBuilder(definition.students * definition.responses.most);
  const trueMastery: number[] = [];
  for (let student = 1; student <= definition.students; student++) {
    builder.startStudent(`Student ${String(student).padStart(3, '0')}`);
    for (const { mastery, ...interaction } of simulateTerm(skills, new Random(definition.seed, 'student', student))) {
      builder.add(interaction);
      trueMastery.push(mastery);
    }
  }
  return { log: builder.finish(true), trueMastery: Float32Array.from(trueMastery) };
}

function makeSkills(): Skill[] {
  const names = definition.skills.map(({ name }) => name);
  return definition.skills.map((skill) => {
    const random = new Random(definition.seed, 'items', skill.name);
    const draws = Array.from({ length: definition.itemsPerSkill }, () => random.normal());
    const centre = mean(draws);
    const items = draws.map((draw, index) => ({
      name: `${skill.name} ${index + 1}`,
      difficulty: (draw - centre) * definition.itemDifficultySpread,
    }));
    return { ...skill, prerequisites: skill.prerequisites.map((name) => names.indexOf(name)), items };
  });
}

/** The skills are taught in turn, in short sessions. Some responses in each session review an earlier skill. */
function* simulateTerm(skills: Skill[], random: Random): Generator<Interaction & { mastery: number }> {
  const between = ({ fewest, most }: { fewest: number; most: number }): number =>
    fewest + random.below(most - fewest + 1);
  const student = new SimulatedStudent(skills, random);
  const course = [...skills.keys()].filter((skill) => !random.chance(skills[skill].missChance));
  const sessions: number[] = [];
  for (let left = between(definition.responses); left > 0; left -= sessions[sessions.length - 1]) {
    sessions.push(Math.min(left, between(definition.responsesPerSession)));
  }
  const days = random
    .shuffled(Array(definition.schoolDays).keys())
    .slice(0, sessions.length)
    .sort((a, b) => a - b)
    .map((schoolDay) => schoolDay + 2 * Math.floor(schoolDay / 5));

  for (const [session, responses] of sessions.entries()) {
    student.forget(days[session] - (days[session - 1] ?? days[session]));
    const taught = Math.floor((session / sessions.length) * course.length);
    let time = Date.parse(definition.firstDay) + days[session] * DAY_MS + (9 + random.below(6)) * HOUR_MS;
    for (let response = 0; response < responses; response++) {
      const reviews = response > 0 && random.chance(definition.reviewChance);
      const skill = course[reviews ? random.below(taught + 1) : taught];
      const item = skills[skill].items[random.below(definition.itemsPerSkill)];
      const correct = Number(random.chance(student.chanceOfRight(skill, item.difficulty)));
      time += (30 + random.below(150)) * 1000;
      yield { skills: [skills[skill].name], item: item.name, time, correct, mastery: student.chanceOfRight(skill, 0) };
      student.practise(skill);
    }
  }
}

/** One student's hidden state. Abilities, difficulties and what has been learned are all in logits. */
class SimulatedStudent {
  private readonly aptitudes: number[];
  private readonly learningRate: number;
  private learned: number[];

  constructor(
    private readonly skills: Skill[],
    random: Random,
  ) {
    const ability = random.normal() * definition.abilitySpread;
    this.aptitudes = skills.map(() => ability + random.normal() * definition.aptitudeSpread);
    this.learningRate = definition.learningRate * Math.exp(random.normal() * definition.learningRateSpread);
    this.learned = skills.map(() => 0);
  }

  chanceOfRight(skill: number, itemDifficulty: number): number {
    const { difficulty, prerequisites } = this.skills[skill];
    const prerequisiteLearning = prerequisites.reduce(
      (sum, earlier) => sum + this.learned[earlier] / prerequisites.length,
      0,
    );
    const proficiency =
      this.aptitudes[skill] + this.learned[skill] + definition.prerequisiteWeight * prerequisiteLearning;
    const knows = 1 / (1 + Math.exp(difficulty + itemDifficulty - proficiency));
    return definition.guess + (1 - definition.guess - definition.slip) * knows;
  }

  practise(skill: number): void {
    this.learned[skill] += this.learningRate * (definition.fullLearning - this.learned[skill]);
  }

  forget(days: number): void {
    this.learned = this.learned.map((learned) => learned * (1 - definition.forgettingPerDay) ** days);
  }
}
