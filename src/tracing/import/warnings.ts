import { someOf } from '../../common/wording';
import type { Log } from '../log';
import type { Draft } from './draft';

/** What was imported as it stood, but may not be what the user meant. */
export function warningsAbout(log: Log, { hasLegacyText, options }: Draft): string[] {
  const warnings: string[] = [];
  const firstNamesWith = (pattern: RegExp): string[] =>
    [log.students, log.skills, log.items].flatMap((names) => names.find((name) => pattern.test(name)) ?? []);
  const accented = hasLegacyText ? firstNamesWith(/\P{ASCII}/u) : [];
  if (accented.length > 0)
    warnings.push(
      `The text was read as Windows-1252, which gives ${someOf(accented)}. If that is wrong, choose the encoding.`,
    );
  const garbled = firstNamesWith(/\uFFFD/);
  if (garbled.length > 0)
    warnings.push(`Some letters could not be read, as in ${someOf(garbled)}. Choose another encoding.`);
  if (!options.keepQuestions && log.correct.every((correct) => correct === log.correct[0])) {
    const outcome = log.correct[0] ? 'right' : 'wrong';
    warnings.push(
      `Every response is ${outcome}. With only one outcome, AUC is undefined and there is nothing to learn.`,
    );
  }
  const placeholders = log.skills.filter((skill) => /^(?:#?n\/?a|nan|null|none|noskill|-)$/i.test(skill));
  if (placeholders.length > 0) {
    warnings.push(`Kept as a skill, though it may stand for a missing one: ${someOf(placeholders)}.`);
  }
  for (const kind of ['students', 'skills'] as const) {
    const alike = similarlySpelled(log[kind]);
    if (alike.length > 0)
      warnings.push(`These ${kind} are spelled almost alike, and are kept apart: ${someOf(alike, 6)}.`);
  }
  if (log.students.some((_, student) => runsBackwards(log, student))) {
    warnings.push("Some students' times run backwards. In this layout the file's order counts, so it was kept.");
  }
  return warnings;
}

export function runsBackwards({ starts, time }: Log, student: number): boolean {
  for (let row = starts[student], latest = -Infinity; row < starts[student + 1]; row++) {
    if (time[row] < latest) return true;
    if (time[row] > latest) latest = time[row];
  }
  return false;
}

function similarlySpelled(names: string[]): string[] {
  const firstByKey = new Map<string, string>();
  const alike = new Set<string>();
  for (const name of names) {
    const key = name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/\.$/, '');
    const first = firstByKey.get(key);
    if (first === undefined) firstByKey.set(key, name);
    else alike.add(first).add(name);
  }
  return [...alike];
}
