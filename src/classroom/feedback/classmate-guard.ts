// Keeps other students' names and words out of one student's feedback, and lists what it held back.
import { sha256Of } from '../../common/hash';
import { withMasks, withOverlapsJoined } from '../privacy/masks';
import { NameFinder } from '../privacy/name-finder';
import type { FoundName } from '../privacy/roster-search';
import { keyOf, NameCheck, type QuestionWriting, StudentsWords } from '../reuse/students-words';
import type { ClassQuestion, ClassRecord } from '../types';
import type { HeldBackText } from './types';

export interface ClassWriting {
  questions: QuestionWriting[];
  /** The assignment's class, and the others that have one of its questions. */
  records: ClassRecord[];
}

/** The student whom a sheet is for. */
export interface Reader {
  id: number;
  answers: string[];
}

type Kind = HeldBackText['kind'];

/** What is found in a text, whoever reads it. */
interface Findings {
  names: FoundName[];
  /** As `keyOf` gives them. */
  studentsWords: string[];
}

/** A comment that asks for "kinetic energy" quotes nobody, though some student is bound to have written it. */
const TERM = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}-]+(?: \S+)?$/u;

/** What so many have written is none of theirs. In a large class a good key point is bound to be someone's answer. */
const AUTHORS_OF_COMMON_WORDS = 3;

/** These are the words of marking, even in a class with a Mark, a Max or a Good. */
const STOCK_PHRASE =
  /\b(?:full|half|\d+) marks?\b|(?<=^|[.!(]\s*)(?:marks?\s*[:=]|max\b[.:]?)\s*\d|\b(?:very|quite) good\b/giu;

/** Only the names matter here, and those are masked rather than left out. */
const NO_NAMES = new NameCheck([]);

export class ClassmateGuard {
  private readonly finders: NameFinder[];
  private readonly words: Map<number, StudentsWords>;
  private readonly questionTexts: string;
  private readonly findings = new Map<string, Findings>();
  private readonly held = new Map<string, Omit<HeldBackText, 'students'> & { readers: Set<number> }>();

  constructor(
    { questions, records }: ClassWriting,
    private readonly released: readonly string[],
  ) {
    this.finders = records.map((record) => new NameFinder(record));
    this.words = new Map(questions.map((writing) => [writing.question.id, new StudentsWords(writing, NO_NAMES)]));
    this.questionTexts = questions.map(({ question }) => question.text).join('\n');
  }

  /** Released ones too, so that the teacher can change her mind. */
  heldBack(): HeldBackText[] {
    return [...this.held.values()].map(({ readers, ...text }) => ({ ...text, students: readers.size }));
  }

  /** The text as this student may read it, or null if it has a classmate's words. */
  show(reader: Reader, kind: Kind, text: string, question?: ClassQuestion): string | null {
    const { names, studentsWords } = this.findingsIn(kind, text, question);
    const isOwn = (words: string): boolean => reader.answers.some((answer) => keyOf(answer).includes(words));
    const instead = studentsWords.every(isOwn) ? masked(text, names, reader) : null;
    if (instead === text) return text;
    const id = sha256Of(`${kind} ${text}`).slice(0, 24);
    const held = this.held.get(id) ?? { id, kind, text, instead, readers: new Set() };
    this.held.set(id, held);
    held.readers.add(reader.id);
    return this.released.includes(id) ? text : instead;
  }

  private findingsIn(kind: Kind, text: string, question?: ClassQuestion): Findings {
    const key = `${kind} ${question?.id} ${text}`;
    const findings = this.findings.get(key) ?? {
      names: this.finders.flatMap((finder) => this.namesIn(kind, text, finder)),
      studentsWords: this.studentsWordsIn(kind, text, question),
    };
    this.findings.set(key, findings);
    return findings;
  }

  /** Each owner is asked about in turn, or "Ann Ben" would be one name, which each of the two could read. */
  private namesIn(kind: Kind, text: string, finder: NameFinder): FoundName[] {
    const owners = new Set(finder.mentionsOf(() => true, text).flatMap(({ studentIds }) => studentIds));
    // A title may well be about some Newton, and so may any text if a question is.
    const isSubject = ({ start, end }: FoundName): boolean =>
      kind === 'title' || this.questionTexts.split(/[^\p{L}\p{M}]+/u).includes(text.slice(start, end));
    const phrases = [...text.matchAll(STOCK_PHRASE)];
    const isStock = ({ start, end }: FoundName): boolean =>
      phrases.some(({ 0: phrase, index }) => index <= start && end <= index + phrase.length);
    return [...owners]
      .flatMap((owner) => finder.mentionsOf((id) => id === owner, text))
      .filter((name) => name.isCertain || (name.isLikely && !isSubject(name) && !isStock(name)));
  }

  private studentsWordsIn(kind: Kind, text: string, question?: ClassQuestion): string[] {
    if (kind === 'title') return [];
    const sources = [...this.words].filter(([id]) => id === (question?.id ?? id)).map(([, words]) => words);
    const isCommon = (key: string): boolean =>
      sources.some((words) => words.countAnswersWith(key) >= AUTHORS_OF_COMMON_WORDS);
    if (kind !== 'reference' && kind !== 'key point') {
      return sources
        .flatMap((words) => words.quotedIn(text))
        .filter((quoted) => !TERM.test(quoted) && !isCommon(quoted));
    }
    const concerns = sources.map((words) => (kind === 'reference' ? words.inReference(text) : words.inKeyPoint(text)));
    return concerns.includes('answer') && !isCommon(keyOf(text)) ? [keyOf(text)] : [];
  }
}

/** A name that may be the reader's own stays. */
function masked(text: string, names: FoundName[], reader: Reader): string {
  const own = names.filter(({ studentIds }) => studentIds.includes(reader.id));
  const others = names.filter((name) => !own.some(({ start, end }) => start <= name.start && name.end <= end));
  return withMasks(text, withOverlapsJoined(others));
}
