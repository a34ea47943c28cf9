// The student or class that is being deleted: the "data subject" of privacy law.
import { textKey } from '../../answers/cells';
import { nameRotations } from '../../answers/students/names';
import { displayNames, matchStudents } from '../../answers/students/roster';
import { groupBy } from '../../common/group-by';
import type { Answer } from '../../grading/types';
import { statementsIn } from '../first-rubric';
import type { ClassRecord, Student } from '../types';
import { foldWord } from './lexicon';
import { REMOVED, withMasks } from './masks';
import { NameFinder } from './name-finder';
import { identitiesOf } from './roster-names';
import { codeOf, withoutStudentNames } from './stand-ins';
import type { ClassOrigin, ErasureTarget, Mention, StoredText } from './types';

/** What is known of them. Without a student, they are the whole class. */
export interface DataSubjectSource {
  record: ClassRecord;
  studentId?: number;
  /** The students of every other class in the workspace, by the class's id. */
  otherRosters: Record<string, Student[]>;
}

/** Anyone could have written a shorter answer, such as "None", so that one counts only beside its question. */
const SHORTEST_DISTINCTIVE_ANSWER = 25;

/** Whether answers that were copied out of a class include the student's, or without a student, are that class's. */
export function cameFrom(origin: ClassOrigin | undefined, selves: readonly ErasureTarget[]): boolean {
  return selves.some(
    ({ classId, studentId }) =>
      origin?.classId === classId && (studentId === undefined || origin.studentIds.includes(studentId)),
  );
}

function setupTextsOf({ assignments }: ClassRecord): Set<string> {
  const texts = assignments.flatMap(({ questions, comments }) => [
    ...comments.map(({ text }) => `comment ${text}`),
    ...questions.flatMap(({ references, rubric }) => [
      ...references.map((text) => `reference ${text}`),
      ...rubric.flatMap(({ text, comment }) => [`key-point ${text}`, `comment ${comment}`]),
    ]),
  ]);
  return new Set(texts);
}

/** Recognises them elsewhere, by their names and by what they wrote. */
export class DataSubject {
  readonly classId: string;
  readonly studentId?: number;
  /** Who they are now, and who they were in any earlier import. */
  readonly selves: ErasureTarget[];
  private readonly identifiers: Set<string>;
  /** Their names, by the codes that they have in the class's data sets. */
  private readonly codes: Map<string, string>;
  /** For each answer, the texts and references of the questions that it was given to. */
  private readonly answers = new Map<string, Set<string>>();
  /** Those that a classmate gave too, as with a choice from a list. They are not their own words. */
  private readonly sharedAnswers: Set<string>;
  /** Those that two students gave, whether or not both are going. */
  private readonly commonAnswers: Set<string>;
  /** Their answers, and the key points that would be drafted from one that was taken as a reference. */
  private readonly statements = new Set<string>();
  /** Classmates' answers, and the references that are no answer of theirs. */
  private readonly othersWords: string[];
  /** By kind and wording, the comments that classmates were given and the names that they signed. */
  private readonly aboutClassmates: Map<string, { studentId: number }[]>;
  /** By kind and wording, what the class's questions are marked by. A question that comes again takes copies elsewhere. */
  private readonly setupTexts: Set<string>;
  private readonly students: Student[];
  private readonly finder: NameFinder;
  /** The other classes that have the student too, and go on having her. */
  private readonly otherClassIds: string[];

  constructor(private readonly request: DataSubjectSource) {
    const { record, studentId, otherRosters } = request;
    this.classId = record.id;
    this.studentId = studentId;
    this.selves = [{ classId: record.id, studentId }];
    this.finder = new NameFinder(record);
    this.students = record.students.filter(({ id }) => this.includes(id));
    this.otherClassIds = Object.keys(otherRosters).filter((id) => this.matchesIn(otherRosters[id]).length > 0);

    const shown = displayNames(record.students).filter((_, place) => this.includes(record.students[place].id));
    const own = this.students
      .flatMap(identitiesOf)
      .flatMap(({ id, name, login, email, number, canvasId }) => [
        ...[name, ...(this.finder.signatures.get(id) ?? [])].flatMap(nameRotations),
        ...[login, email, email.split('@')[0], number, number.replace(/^0+/, ''), canvasId],
      ]);
    this.identifiers = new Set([...own, ...shown].map(foldWord).filter(Boolean));
    this.codes = new Map(this.students.map(({ id }, place) => [codeOf(record.id, id), shown[place]]));

    // Marked answers that were copied from the class have the students' names masked.
    const keysOf = (text: string): string[] => [text, withoutStudentNames(this.finder, text)].map(textKey);
    for (const { questions, answers } of record.assignments) {
      const contexts = new Map(
        questions.map(({ id, text, references }) => [id, [text, ...references].flatMap(keysOf)]),
      );
      for (const { studentId, questionId, status, text } of answers) {
        if (status !== 'answered' || !this.includes(studentId)) continue;
        for (const key of keysOf(text)) {
          const known = this.answers.get(key) ?? [];
          this.answers.set(key, new Set([...known, ...(contexts.get(questionId) ?? [])].filter(Boolean)));
        }
        for (const statement of [text, ...statementsIn(text)]) this.statements.add(textKey(statement));
      }
    }

    const allAnswers = record.assignments.flatMap(({ answers }) => answers);
    const classmates = allAnswers.filter((answer) => !this.includes(answer.studentId));
    this.sharedAnswers = new Set(classmates.map(({ text }) => textKey(text)).filter((key) => this.answers.has(key)));
    const references = record.assignments.flatMap(({ questions }) => questions).flatMap(({ references }) => references);
    this.othersWords = [
      ...classmates.map(({ text }) => textKey(text)),
      ...references.map(textKey).filter((key) => !this.answers.has(key)),
    ];
    const comments = new Map(record.assignments.flatMap(({ comments }) => comments).map(({ id, text }) => [id, text]));
    const about = classmates.flatMap(({ studentId, questionId, text, commentIds }) => [
      ...commentIds.map((id) => ({ studentId, key: `comment ${comments.get(id)}` })),
      ...(this.finder.askedFor.get(questionId) === 'own-name' ? [{ studentId, key: `answer ${text}` }] : []),
    ]);
    this.aboutClassmates = groupBy(about, ({ key }) => key);
    this.setupTexts = setupTextsOf(record);
    const written = groupBy(allAnswers, ({ text }) => textKey(text));
    this.commonAnswers = new Set(
      [...written].filter(([, alike]) => new Set(alike.map(({ studentId }) => studentId)).size > 1).map(([key]) => key),
    );
  }

  /** A row of theirs in a backup. What was copied from that class knows them by it. */
  addEarlierSelf({ classId, ...student }: Student & { classId: string }): void {
    const code = codeOf(classId, student.id);
    if (this.codes.has(code)) return;
    this.codes.set(code, displayNames([student])[0]);
    this.selves.push({ classId, studentId: student.id });
  }

  isStudent(id: string): boolean {
    return this.codes.has(id) || this.identifiers.has(foldWord(id));
  }

  /** A student's id in a log, in the form that the teacher knows. */
  nameFor(id: string): string {
    return this.codes.get(id) ?? id;
  }

  /** Their ids in a backup's copy of a class. It can be an earlier import of theirs, which gave them other ids. */
  idsInBackup(classId: string, roster: readonly Student[]): number[] {
    if (classId in this.request.otherRosters) return [];
    const present = new Set(classId === this.classId ? this.request.record.students.map(({ id }) => id) : []);
    return [
      ...roster.filter(({ id }) => present.has(id) && this.includes(id)),
      ...this.matchesIn(roster.filter(({ id }) => !present.has(id))),
    ].map(({ id }) => id);
  }

  /** Whether one of them wrote it, or a reference beside it. */
  wrote({ text, question }: Answer): boolean {
    const context = [question.text, ...question.references].map(textKey);
    const asked = this.answers.get(textKey(text));
    if (asked && context.some((key) => asked.has(key))) return true;
    return [textKey(text), ...context].some((key) => this.isDistinctiveAnswer(key));
  }

  /** A text as it is to be once they have gone, unless the teacher says otherwise. */
  rewrite(stored: Omit<StoredText, 'where'>): string {
    const { after, isLikely } = this.changeTo(stored);
    return isLikely ? after : stored.text;
  }

  /** What a text would be without them. Outside their class and its copies, a first name alone is someone else's. */
  changeTo({ kind, text, classId, studentId }: Omit<StoredText, 'where'>): Pick<Mention, 'after' | 'isLikely'> {
    const isOwnClass = classId === this.classId;
    if (!isOwnClass && classId !== null && this.otherClassIds.includes(classId))
      return { after: text, isLikely: false };
    const isCopy = !isOwnClass && this.setupTexts.has(`${kind} ${text}`);
    const key = textKey(text);
    if (classId !== null && ['reference', 'comment'].includes(kind) && this.isDistinctiveAnswer(key)) {
      return {
        after: REMOVED,
        isLikely: isOwnClass ? !this.sharedAnswers.has(key) : isCopy && !this.commonAnswers.has(key),
      };
    }
    if (classId !== null && kind === 'key-point' && this.isDistinctiveStatement(key)) {
      const isAnothers = [...this.othersWords, ...(isCopy ? this.commonAnswers : [])].some((words) =>
        words.includes(key),
      );
      return { after: REMOVED, isLikely: (isOwnClass || isCopy) && !isAnothers };
    }
    const found = this.finder
      .mentionsOf((id) => this.includes(id), text)
      .filter(({ isCertain }) => isOwnClass || isCopy || isCertain);
    const about = [...(this.aboutClassmates.get(`${kind} ${text}`) ?? []), { studentId }];
    const likely = found.filter(
      ({ isLikely, studentIds }) => isLikely && !studentIds.some((id) => about.some((one) => one.studentId === id)),
    );
    return { after: withMasks(text, likely.length > 0 ? likely : found), isLikely: likely.length > 0 };
  }

  private matchesIn(roster: readonly Student[]): Student[] {
    return matchStudents(roster, this.students).flatMap((match) =>
      match.kind === 'same' ? roster[match.student] : [],
    );
  }

  private isDistinctiveAnswer(key: string): boolean {
    return key.length >= SHORTEST_DISTINCTIVE_ANSWER && this.answers.has(key);
  }

  private isDistinctiveStatement(key: string): boolean {
    return key.length >= SHORTEST_DISTINCTIVE_ANSWER && this.statements.has(key);
  }

  private includes(studentId: number): boolean {
    return this.studentId === undefined || studentId === this.studentId;
  }
}
