// Every word of an export under pseudonyms that might be a name. The review and the export both come from this list.
import { createHash } from 'node:crypto';
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import type { AssignmentRecord, ClassAnswer, ClassQuestion, ClassRecord, Student } from '../types';
import { foldWord } from './lexicon';
import { ID, NAME, withMasks } from './masks';
import { NameFinder } from './name-finder';
import { isShort } from './name-questions';
import type { FoundName } from './roster-search';
import type { NameChoices, NameReview, NameUse } from './types';

interface SearchedText {
  where: string;
  text: string;
  found: (FoundName & { id: number })[];
}

const CONTEXT = 45;

function digestOf(texts: Iterable<SearchedText>): string {
  const hash = createHash('sha256');
  for (const text of texts) if (text.found.length > 0) hash.update(JSON.stringify(text));
  return hash.digest('hex');
}

function inContext({ where, text }: SearchedText, { id, start, end, mask }: SearchedText['found'][number]): NameUse {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  return {
    id,
    where,
    before: start > CONTEXT ? `…${before.replace(/^\S*\s/, '')}` : before,
    written: text.slice(start, end),
    after: end + CONTEXT < text.length ? `${after.replace(/\s\S*$/, '')}…` : after,
    mask,
  };
}

/** The texts of a class that an export holds, each searched for names. */
export class SearchedClass {
  /** By the answer's id, or by the wording for what the teacher wrote. */
  private readonly texts = new Map<number | string, SearchedText>();
  private readonly finder: NameFinder;
  private readonly authors: Map<number, Student>;
  private usesSoFar = 0;

  constructor(record: ClassRecord) {
    this.finder = new NameFinder(record);
    this.authors = new Map(record.students.map((student) => [student.id, student]));
    for (const assignment of record.assignments) this.search(assignment);
  }

  review(): NameReview {
    const all = [...this.texts.values()].flatMap((searched) =>
      searched.found.map((found) => ({ found, use: inContext(searched, found) })),
    );
    const groups = groupBy(all, ({ found, use }) => `${found.isLikely} ${foldWord(use.written) || use.written}`);
    const names = [...groups.values()].map((group) => ({
      word: group[0].use.written,
      isOnRoster: group.some(({ found }) => found.studentIds.length > 0),
      isLikely: group[0].found.isLikely,
      uses: group.map(({ use }) => use),
    }));
    names.sort(
      (a, b) =>
        Number(b.isOnRoster) - Number(a.isOnRoster) || b.uses.length - a.uses.length || a.word.localeCompare(b.word),
    );
    return { revision: digestOf(this.texts.values()), names };
  }

  /** Gives each text as it is to be saved. Without choices, every likely name is masked. */
  masking(choices?: NameChoices): (source: ClassAnswer | string) => string {
    if (choices && choices.revision !== digestOf(this.texts.values())) {
      throw new Refusal('The class has changed since its names were listed. Look through them again, and then save.');
    }
    const chosen = choices && new Set(choices.masked);
    return (source) => {
      const searched = this.texts.get(typeof source === 'string' ? source : source.id);
      const masked = searched?.found.filter(({ id, isLikely }) => chosen?.has(id) ?? isLikely) ?? [];
      return withMasks(typeof source === 'string' ? source : source.text, masked);
    };
  }

  private search({ name, questions, answers }: AssignmentRecord): void {
    const written = groupBy(
      answers.filter(({ text }) => text),
      ({ questionId }) => questionId,
    );
    for (const [place, question] of questions.entries()) {
      const where = `${name}, Q${place + 1}`;
      const parts = { 'the question': [question.text], 'a reference': question.references, 'a skill': question.skills };
      for (const [part, texts] of Object.entries(parts)) {
        for (const text of texts)
          if (!this.texts.has(text)) this.add(text, `${where}, ${part}`, text, this.finder.find(text));
      }
      const own = written.get(question.id) ?? [];
      const found = this.inAnswers(question, own);
      for (const [at, { id, text }] of own.entries()) this.add(id, `${where}, an answer`, text, found[at]);
    }
  }

  /** A short answer to a question that asks for a name is one, whatever the lists make of its words. */
  private inAnswers(question: ClassQuestion, answers: ClassAnswer[]): FoundName[][] {
    const found = answers.map(({ text, studentId }) => this.finder.find(text, this.authors.get(studentId)));
    const bareNames = answers.filter(({ text }, place) => {
      const likely = found[place].filter(({ isLikely, mask }) => isLikely && mask === NAME);
      return likely.reduce((sum, { start, end }) => sum + end - start, 0) * 2 > text.length;
    });
    const readsAsNames = question.references.length === 0 && bareNames.length * 2 > Math.max(2, answers.length);
    const asked = this.finder.askedFor.get(question.id) ?? (readsAsNames ? 'other-name' : undefined);
    return answers.map(({ text }, place) => {
      if (!asked || !isShort(text)) return found[place];
      const studentIds = found[place].flatMap((name) => name.studentIds);
      const mask = asked === 'identifier' ? ID : NAME;
      return [{ start: 0, end: text.length, mask, studentIds, isLikely: true, isCertain: true }];
    });
  }

  private add(key: number | string, where: string, text: string, found: FoundName[]): void {
    this.texts.set(key, { where, text, found: found.map((name) => ({ ...name, id: this.usesSoFar++ })) });
  }
}

export const reviewNames = (record: ClassRecord): NameReview => new SearchedClass(record).review();
