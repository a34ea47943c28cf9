import { Refusal } from '../../common/refusal';
import type { SkillTimeline } from '../../tracing/mastery-types';
import { momentsOf } from '../../tracing/moments';
import { forEachRow } from '../../tracing/quick/follower';
import { rangeOf } from '../../tracing/quick/range';
import { displayNames } from '../../answers/students/roster';
import { skillsOf } from './class-log';
import { basisOf } from './basis';
import { masteryBySection } from './by-section';
import type { TracedClass } from './trace-class';
import type { ClassMastery, ClassRow, ClassTimeline } from './types';

/** The log's skills in the order in which the class met them. The log's own order is its first student's. */
const skillsInOrder = ({ record, log }: TracedClass): number[] =>
  skillsOf(record).map((name) => log.skills.indexOf(name));

/** Every student's mastery of every skill, after all their answers and as of the traced date. */
export function masteryOf(traced: TracedClass): ClassMastery {
  const { record, interactions, log, method, follow, asOf } = traced;
  const shown = skillsInOrder(traced);
  const names = displayNames(record.students);
  const plainCounts = method.kind === 'counts';
  const rows = record.students.map(({ id, section }, index): ClassRow => {
    const follower = follow();
    const attempts = log.skills.map(() => 0);
    const right = log.skills.map(() => 0);
    forEachRow(log, index, (row, skills) => {
      follower.advanceTo?.(log.time[row]);
      follower.observe(skills, log.correct[row]);
      for (const skill of skills) {
        attempts[skill]++;
        right[skill] += log.correct[row];
      }
    });
    if (asOf !== undefined) follower.advanceTo?.(asOf);
    return {
      index,
      studentId: id,
      section,
      student: names[index],
      chances: shown.map((skill) => follower.mastery(skill)),
      attempts: shown.map((skill) => attempts[skill]),
      right: shown.map((skill) => right[skill]),
      ranges: plainCounts ? undefined : shown.map((skill) => rangeOf(follower, skill)),
    };
  });
  const skills = shown.map((skill) => log.skills[skill]);
  return {
    ...basisOf(traced, interactions),
    skills,
    rows,
    bySection: masteryBySection(rows, skills),
    plainCounts,
  };
}

function skillTimelines(traced: TracedClass, student: number, byDate: boolean): SkillTimeline[] {
  const { log, method, follow, asOf } = traced;
  const follower = follow();
  const timelines = log.skills.map((skill): SkillTimeline => ({ skill, known: true, attempts: 0, chances: [] }));
  const marked = new Set(log.skillSets.flat());
  const times = log.time.subarray(log.starts[student], log.starts[student + 1]);
  let row = log.starts[student];
  for (const moment of momentsOf(times, [...times.keys()], { asOf, byDate })) {
    for (; row < log.starts[student] + moment.step; row++) {
      const skills = log.skillSets[log.skillSet[row]];
      follower.advanceTo?.(log.time[row]);
      follower.observe(skills, log.correct[row]);
      for (const skill of skills) timelines[skill].attempts++;
    }
    if (moment.time !== undefined) follower.advanceTo?.(moment.time);
    timelines.forEach(({ attempts, chances }, skill) => {
      if (!marked.has(skill)) return;
      const chance = follower.mastery(skill);
      if (method.kind === 'model') chances.push({ ...moment, chance, range: rangeOf(follower, skill) });
      else if (attempts > 0) chances.push({ ...moment, chance });
    });
  }
  return skillsInOrder(traced).map((skill) => timelines[skill]);
}

/** One student's mastery of every skill, before their first answer and after each. */
export function timelineOf(traced: TracedClass, studentId: number, byDate = false): ClassTimeline {
  const { record, interactions, method } = traced;
  const index = record.students.findIndex(({ id }) => id === studentId);
  if (index < 0) throw new Refusal('That student is no longer in the class.');
  const own = interactions.filter((interaction) => interaction.studentId === studentId);
  const items = new Map(
    record.assignments.flatMap(({ name, questions }) =>
      questions.map(({ id }, index) => [id, `${name}, question ${index + 1}`]),
    ),
  );
  const skills = skillTimelines(traced, index, byDate);
  return {
    student: displayNames(record.students)[index],
    plainCounts: method.kind === 'counts',
    periods: record.assignments
      .map(({ id, name }) => ({ name, end: own.findLastIndex(({ assignmentId }) => assignmentId === id) + 1 }))
      .filter(({ end }) => end > 0),
    clockTimes: true,
    asOf: traced.asOf,
    byDate,
    responses: own.map(({ skills, questionId, verdict, time, correct }) => ({
      skills: [...skills],
      item: items.get(questionId) ?? '',
      time,
      correct: correct === 1,
      mark: verdict ?? 'blank',
    })),
    skills,
    practice: skills
      .map(({ skill, attempts, known }) => ({ skill, attempts, known }))
      .sort((a, b) => b.attempts - a.attempts),
  };
}
