// Hides who wrote an answer from its marker. Unlike an export for research, a pack is marked, so a name that the
// question is about must stay: masking "Newton" would cost a student points.
import { groupBy } from '../../common/group-by';
import { sha256Of } from '../../common/hash';
import { ID, NAME, withMasks, withOverlapsJoined } from '../privacy/masks';
import { NameFinder } from '../privacy/name-finder';
import { isShort, nameQuestions } from '../privacy/name-questions';
import type { FoundName } from '../privacy/roster-search';
import { wordsIn } from '../privacy/words';
import type { AssignmentRecord, ClassAnswer, ClassQuestion, ClassRecord, Student } from '../types';
import type { MaskedName } from './pack-types';

/** A name is a question's subject if this many, and this share, of the answers have it without it being their author's. */
const FEWEST_WRITERS = 3;
const LEAST_SHARE = 0.1;
const CONTEXT = 30;

/** What leads up to somebody in the writer's own life. Any other name that is not on the roster may be the answer. */
const INTRODUCTION =
  /\b(?:(?:my|our) (?:\p{L}+ )?(?:name is|friend|partner|classmate|brother|sister|cousin|teacher|tutor)[,:]?(?: (?:mr|mrs|ms|miss|dr)\.?)?|(?:I|we) (?:worked with|sat with|asked|copied(?: from)?)|signed[,:]?)\s+$/iu;

const wordingOf = (text: string): string =>
  wordsIn(text)
    .map(({ key }) => key)
    .join(' ') || text;

const holds = (text: string, wording: string): boolean => ` ${text} `.includes(` ${wording} `);

/** Names a wording without holding it. */
export const wordingIdOf = (classId: string, written: string): string =>
  sha256Of(`${classId} ${wordingOf(written)}`).slice(0, 24);

/** "Give the family name" asks for a fact if it has a reference, so its answers are nobody's signature. */
function withoutFalseNameQuestions(record: ClassRecord): ClassRecord {
  const asked = nameQuestions(record);
  const unworded = (question: ClassQuestion): ClassQuestion =>
    asked.has(question.id) && question.references.length > 0 ? { ...question, text: '', label: '' } : question;
  const assignments = record.assignments.map((each) => ({ ...each, questions: each.questions.map(unworded) }));
  return { ...record, assignments };
}

/** Finds the names in one question's texts and answers. */
class QuestionNames {
  private readonly found: Map<number, FoundName[]>;
  /** For each wording, the students who wrote it although it is not their own name. */
  private readonly writers: Map<string, Set<number>>;

  constructor(
    private readonly finder: NameFinder,
    private readonly question: ClassQuestion,
    private readonly answers: ClassAnswer[],
    authors: Map<number, Student>,
  ) {
    this.found = new Map(answers.map(({ id, text, studentId }) => [id, this.search(text, authors.get(studentId))]));
    const uses = answers.flatMap(({ id, text, studentId }) =>
      (this.found.get(id) as FoundName[])
        .filter(({ studentIds }) => !studentIds.includes(studentId))
        .map(({ start, end }) => ({ wording: wordingOf(text.slice(start, end)), studentId })),
    );
    this.writers = new Map(
      [...groupBy(uses, ({ wording }) => wording)].map(([key, own]) => [key, new Set(own.map((use) => use.studentId))]),
    );
  }

  inAnswer({ id, text }: ClassAnswer): FoundName[] {
    const asked = this.finder.askedFor.get(this.question.id);
    if (asked && text && isShort(text)) {
      const mask = asked === 'identifier' ? ID : NAME;
      return [{ start: 0, end: text.length, mask, studentIds: [], isLikely: true, isCertain: true }];
    }
    return (this.found.get(id) ?? []).filter((name) => !this.isSubject(text, name));
  }

  inTeachersText(text: string): FoundName[] {
    return this.search(text).filter((name) => !this.isSubject(text, name));
  }

  private search(text: string, author?: Student): FoundName[] {
    const onRoster = this.finder.mentionsOf(() => true, text).filter(({ isLikely }) => isLikely);
    const others = this.finder
      .find(text, author)
      .filter(
        ({ isLikely, mask, start }) =>
          isLikely && (mask === ID || INTRODUCTION.test(text.slice(Math.max(0, start - 60), start))),
      );
    return withOverlapsJoined([...onRoster, ...others]);
  }

  private isSubject(text: string, { start, end, mask, isCertain }: FoundName): boolean {
    const wording = wordingOf(text.slice(start, end));
    const { references, rubric } = this.question;
    const writers = this.writers.get(wording)?.size ?? 0;
    if (!isCertain && holds(wordingOf(this.question.text), wording)) return true;
    // A whole name within a longer answer is a classmate's, however many worked with her.
    const isClassmate = isCertain && mask === NAME && wording.length * 2 <= wordingOf(text).length;
    if (!isClassmate && writers >= Math.max(FEWEST_WRITERS, this.answers.length * LEAST_SHARE)) return true;
    // A long reference may be a student's answer, with her name under it.
    const isInUse = writers > (isCertain ? 1 : 0);
    return [...references, ...rubric.map((keyPoint) => keyPoint.text)].some(
      (expected) => holds(wordingOf(expected), wording) && (isInUse || wording.length * 2 > wordingOf(expected).length),
    );
  }
}

/** An assignment's texts as a pack without names has them. */
export class PackMasks {
  private readonly finder: NameFinder;
  private readonly questions: Map<number, QuestionNames>;

  /** @param kept The ids of wordings that the lead says are no names. */
  constructor(
    private readonly record: ClassRecord,
    private readonly assignment: AssignmentRecord,
    private readonly kept: readonly string[] = [],
  ) {
    this.finder = new NameFinder(withoutFalseNameQuestions(record));
    const authors = new Map(record.students.map((student) => [student.id, student]));
    const written = groupBy(
      assignment.answers.filter(({ text }) => text),
      ({ questionId }) => questionId,
    );
    this.questions = new Map(
      assignment.questions.map((question) => [
        question.id,
        new QuestionNames(this.finder, question, written.get(question.id) ?? [], authors),
      ]),
    );
  }

  /** An answer, or something that the teacher wrote for the question. */
  masked(questionId: number, source: ClassAnswer | string): string {
    const text = typeof source === 'string' ? source : source.text;
    const isKept = ({ start, end }: FoundName): boolean =>
      this.kept.includes(wordingIdOf(this.record.id, text.slice(start, end)));
    const names = this.namesIn(questionId, source).filter((name) => !isKept(name));
    return withMasks(text, names);
  }

  /** A class or an assignment may be called after a student, as in "Resit for Ann Lee". */
  title(text: string): string {
    const names = this.finder.mentionsOf(() => true, text).filter(({ isCertain }) => isCertain);
    return withMasks(text, names);
  }

  /** The commonest first. */
  list(): MaskedName[] {
    const { questions, answers, comments } = this.assignment;
    const sources: [number, ClassAnswer | string][] = [
      ...answers.map((answer): [number, ClassAnswer] => [answer.questionId, answer]),
      ...comments.map(({ questionId, text }): [number, string] => [questionId, text]),
      ...questions.flatMap(({ id, label, text, references, rubric }) =>
        [label, text, ...references, ...rubric.flatMap((entry) => [entry.text, entry.comment ?? ''])].map(
          (part): [number, string] => [id, part],
        ),
      ),
    ];
    const uses = sources.flatMap(([questionId, source]) => {
      const text = typeof source === 'string' ? source : source.text;
      return this.namesIn(questionId, source).map(({ start, end }) => ({
        written: text.slice(start, end),
        example: `${start > CONTEXT ? '…' : ''}${text.slice(Math.max(0, start - CONTEXT), end + CONTEXT)}${end + CONTEXT < text.length ? '…' : ''}`,
      }));
    });
    return [...groupBy(uses, ({ written }) => wordingIdOf(this.record.id, written))]
      .map(([id, alike]) => ({ id, ...alike[0], count: alike.length }))
      .sort((a, b) => b.count - a.count || a.written.localeCompare(b.written));
  }

  private namesIn(questionId: number, source: ClassAnswer | string): FoundName[] {
    const names = this.questions.get(questionId) as QuestionNames;
    return typeof source === 'string' ? names.inTeachersText(source) : names.inAnswer(source);
  }
}
