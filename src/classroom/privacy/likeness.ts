import { textKey } from '../../answers/cells';
import type { Answer } from '../../grading/types';
import { columnKey } from '../../tables/header';
import { displayNames } from '../../answers/students/roster';
import type { ClassRecord, Student } from '../types';
import { fullNames, NameHider } from './name-hider';
import type { ClassOrigin, Trace } from './types';

/** Anyone could have written a shorter answer, such as "None", so that one counts only beside its question. */
const SHORTEST_TELLING_ANSWER = 25;

/** Recognises some of a class's students elsewhere, by their identifiers and by what they wrote. */
export class Likeness {
  private readonly identifiers: Set<string>;
  /** For each answer, the texts and references of the questions that it was given to. */
  private readonly answers = new Map<string, Set<string>>();
  private readonly students: Student[];
  private readonly hider: NameHider;

  /** @param studentId Without it, the whole class. */
  constructor(
    private readonly record: ClassRecord,
    private readonly studentId?: number,
  ) {
    this.students = record.students.filter(({ id }) => this.includes(id));
    const shown = displayNames(record.students).filter((_, place) => this.includes(record.students[place].id));
    const own = this.students.flatMap(({ name, login, email, number, canvasId }) => [
      ...fullNames(name),
      ...[login, email, email.split('@')[0], number, number.replace(/^0+/, ''), canvasId],
    ]);
    this.identifiers = new Set([...own, ...shown].map(columnKey).filter(Boolean));
    this.hider = new NameHider(record, this.students);

    for (const { questions, answers } of record.assignments) {
      const contexts = new Map(questions.map(({ id, text, references }) => [id, [text, ...references].map(textKey)]));
      for (const { studentId, questionId, status, text } of answers) {
        if (status !== 'answered' || !this.includes(studentId)) continue;
        const known = this.answers.get(textKey(text)) ?? [];
        this.answers.set(textKey(text), new Set([...known, ...(contexts.get(questionId) ?? [])].filter(Boolean)));
      }
    }
  }

  isStudent(id: string): boolean {
    return this.identifiers.has(columnKey(id));
  }

  isAmong(origin?: ClassOrigin): boolean {
    return origin?.classId === this.record.id && origin.studentIds.some((id) => this.includes(id));
  }

  /** A backup may also have them in an earlier copy of the class, under other ids. */
  isInBackup(classIds: string[], students: (Student & { classId: string })[]): boolean {
    if (this.studentId === undefined && classIds.includes(this.record.id)) return true;
    return students.some(({ classId, id, name, login, email, number }) =>
      classId === this.record.id
        ? this.includes(id)
        : [name, login, email, number].some((text) => this.isStudent(text)),
    );
  }

  /** Whether a reference or a comment names one of them, or is an answer that only they could have written. */
  isTheirs(text: string): boolean {
    return this.isTellingAnswer(textKey(text)) || this.hider.mentions(text);
  }

  /** Whether one of them wrote it, or a reference beside it. */
  wrote({ text, question }: Answer): boolean {
    const context = [question.text, ...question.references].map(textKey);
    const asked = this.answers.get(textKey(text));
    if (asked && context.some((key) => asked.has(key))) return true;
    return [textKey(text), ...context].some((key) => this.isTellingAnswer(key));
  }

  /** What stays behind in the class when one student goes. */
  tracesInClass(): Trace[] {
    if (this.studentId === undefined) return [];

    return this.record.assignments.flatMap(({ name, questions, answers, comments }) => {
      const references = questions.flatMap(({ id, references }, place) =>
        references
          .filter((text) => this.isTheirs(text))
          .map((text): Trace => {
            const reason = `“${text}” is their answer, or names them.`;
            return { kind: 'reference', id: `${id} ${text}`, name: `${name}, Q${place + 1}`, reason };
          }),
      );
      const staying = comments.filter(({ id }) => {
        const readers = answers.filter(({ commentIds }) => commentIds.includes(id));
        return readers.length === 0 || readers.some(({ studentId }) => !this.includes(studentId));
      });
      const naming = staying
        .filter(({ text }) => this.isTheirs(text))
        .map(({ id, text }): Trace => ({ kind: 'comment', id: String(id), name, reason: `“${text}” names them.` }));
      return [...references, ...naming];
    });
  }

  private isTellingAnswer(key: string): boolean {
    return key.length >= SHORTEST_TELLING_ANSWER && this.answers.has(key);
  }

  private includes(studentId: number): boolean {
    return this.studentId === undefined || studentId === this.studentId;
  }
}
