import { groupBy } from '../../common/group-by';
import { lexicon } from '../../text/word-lists';
import type { ClassRecord, Student } from '../types';
import { isNamedThing } from './eponyms';
import { foldWord } from './lexicon';
import { ID, isInMask, NAME } from './masks';
import { type AskedFor, isShort, nameQuestions } from './name-questions';
import { likelihoodOf, type Vocabulary, vocabularyOf } from './other-names';
import { RosterNames } from './roster-names';
import { type FoundName, RosterSearch } from './roster-search';
import { SubjectMatter } from './subject-matter';
import { isCueWord, isGrammarWord } from './word-use';
import { type Word, wordsIn } from './words';

const SHORTEST_OWN_ID = 3;

/** Of names that overlap, keeps the first and longest. Adjacent likely names become one, if both `mayJoin`. */
function withoutOverlaps(
  text: string,
  found: FoundName[],
  mayJoin: (name: FoundName) => boolean = () => true,
): FoundName[] {
  const kept: FoundName[] = [];
  for (const next of found.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (last && next.start < last.end) continue;
    const joins =
      last &&
      [last, next].every((name) => name.isLikely && name.mask === NAME && mayJoin(name)) &&
      /^[ -]$/.test(text.slice(last.end, next.start));
    if (!joins) kept.push({ ...next });
    else {
      last.end = next.end;
      last.isCertain ||= next.isCertain;
      last.studentIds = [...last.studentIds, ...next.studentIds];
    }
  }
  return kept;
}

/** Finds people's names in what a class has written: in any case, with or without accents, and with an "s" after them. */
export class NameFinder {
  readonly askedFor: Map<number, AskedFor>;
  /** What each student wrote when a question asked for their name. */
  readonly signatures: Map<number, string[]>;
  private readonly roster: RosterNames;
  private readonly vocabulary: Vocabulary;
  private readonly rosterSearch: RosterSearch;
  private readonly subjectMatter: SubjectMatter;
  /** The answers to questions that ask for a name. */
  private readonly givenAsNames: Set<string>;

  constructor(record: ClassRecord) {
    const questions = record.assignments.flatMap(({ questions }) => questions);
    const answers = record.assignments.flatMap(({ answers }) => answers).filter(({ text }) => text);
    this.askedFor = nameQuestions(record);
    const signed = answers.filter(
      ({ questionId, text }) => this.askedFor.get(questionId) === 'own-name' && isShort(text),
    );
    this.signatures = new Map(
      [...groupBy(signed, ({ studentId }) => studentId)].map(([id, own]) => [id, own.map(({ text }) => text)]),
    );
    this.roster = new RosterNames(record.students, this.signatures);
    const asNames = groupBy(answers, ({ questionId }) => this.askedFor.has(questionId));
    const asked = questions.flatMap(({ text, references }) => [text, ...references]).map(wordsIn);
    const written = (asNames.get(false) ?? []).map(({ text }) => wordsIn(text));
    this.givenAsNames = new Set(asNames.get(true)?.map(({ text }) => text));
    this.vocabulary = vocabularyOf(asked, written);
    this.rosterSearch = new RosterSearch(this.roster, this.vocabulary);
    this.subjectMatter = new SubjectMatter(asked, written);
  }

  /**
   * The places that name certain students, or may. Plainly everyday words are left out, and a first name within a
   * classmate's whole name is the classmate's.
   */
  mentionsOf(isWanted: (studentId: number) => boolean, text: string): FoundName[] {
    const isTheirs = ({ studentIds }: FoundName): boolean => studentIds.some(isWanted);
    const words = wordsIn(text);
    const judged = this.rosterSearch.find(text, words).flatMap((name) => {
      const place = words.findIndex(({ start, end }) => start === name.start && end === name.end);
      if (place < 0 || name.isCertain || !isTheirs(name)) return name;
      const { key } = words[place];
      if (this.givenAsNames.has(text) && words.length <= 2) return { ...name, isLikely: true };
      if (!name.isLikely) return lexicon().common.has(key) && !isNamedThing(words, place) ? [] : name;
      const isFamilyName = name.studentIds.filter(isWanted).every((id) => this.roster.isFamilyName(key, id));
      return { ...name, isLikely: !this.subjectMatter.mayBeTopic(words, place, isFamilyName) };
    });
    return withoutOverlaps(text, judged, isTheirs).filter(isTheirs);
  }

  /** Everything that might name anyone, on the roster or not. */
  find(text: string, author?: Student): FoundName[] {
    const words = wordsIn(text);
    const ownIds = [author?.number, author?.canvasId, author?.login].map((id) => foldWord(id ?? ''));
    const known = this.rosterSearch.find(text, words);
    const nobody = { studentIds: [], isCertain: false };
    const others = words.flatMap(({ key, start, end }, place): FoundName[] => {
      if (key.length >= SHORTEST_OWN_ID && ownIds.includes(key) && !this.roster.words.has(key)) {
        return [{ ...nobody, start, end, mask: ID, isLikely: true }];
      }
      const likelihood = this.roster.words.has(key) ? null : likelihoodOf(words, place, this.vocabulary);
      return likelihood ? [{ ...nobody, start, end, mask: NAME, isLikely: likelihood === 'likely' }] : [];
    });
    const all = [...known, ...others.filter((name) => !isInMask(text, name))];
    return withoutOverlaps(text, [...restOfNames(words, all), ...all]);
  }
}

/** The words with a capital that stand beside a likely name are the rest of it: Sam Stone, or Zelda Q. */
function restOfNames(words: Word[], found: FoundName[]): FoundName[] {
  const likely = found.filter(({ isLikely, mask }) => isLikely && mask === NAME);
  const starts = new Set(likely.map(({ start }) => start));
  const ends = new Set(likely.map(({ end }) => end));
  return words.flatMap(({ written, key, start, end, gap, isCapitalised, opensSentence }, place): FoundName[] => {
    const next = words[place + 1];
    const isInitial = /^\p{Lu}$/u.test(written) && !isGrammarWord(key);
    const follows =
      /^[ -]$/.test(gap) && ends.has(words[place - 1]?.end) && (isInitial || (isCapitalised && !isGrammarWord(key)));
    const couldLead =
      isCapitalised && (lexicon().givenNames.has(key) || !opensSentence) && !isCueWord(key) && !isGrammarWord(key);
    const leads = next?.isCapitalised && starts.has(next.start) && /^[ -]$/.test(next.gap) && couldLead;
    return follows || leads ? [{ start, end, mask: NAME, studentIds: [], isLikely: true, isCertain: false }] : [];
  });
}
