import { IDENTIFIERS, NOBODY } from '../../answers/students/identifiers';
import { nameRotations, nameWords } from '../../answers/students/names';
import { lexicon } from '../../text/word-lists';
import type { Student } from '../types';
import { inflectionsOf } from './inflections';
import { foldWord, isDictionaryWord, oneSlipFrom } from './lexicon';
import { ID, NAME, type Span, withoutMasks } from './masks';
import { isGrammarWord } from './word-use';
import { UNSPACED, wordsIn } from './words';

/** Whose name or identifier something is. */
export interface Owners {
  mask: Span['mask'];
  studentIds: number[];
}

/** `isWhole` is false for a part of a name, such as Anne-Marie, which people in other classes have too. */
type Entry = Owners & { isWhole: boolean };

/** They stand in many Arabic names, and alone are everyday words. */
const ARABIC_PARTICLES = ['عبد', 'الله', 'الدين', 'بن', 'بنت', 'أبو'];
const SHORTEST_ID = 3;
/** Shorter numbers turn up in classmates' working by chance. */
const SHORTEST_DISTINCTIVE_NUMBER = 5;
const SHORTEST_MISSPELT = 5;
const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

/** Müller is also written Mueller. */
const spelledOut = (name: string): string =>
  name.normalize().replace(/[äöüøå]/gi, (letter) => UMLAUTS[letter.toLowerCase()]);

/** Without the words that lead up to it, or the mask that a deleted classmate left. */
const nameInSignature = (text: string): string =>
  withoutMasks(text).replace(/^(?:(?:my name is|i am|i['’]m)\s+|(?:\p{L}+ )?name\s*[:=–-]\s*)/iu, '');

function add(to: Map<string, Entry>, key: string, mask: Span['mask'], studentId: number, isWhole = false): void {
  const owners = to.get(key) ?? { mask, studentIds: [], isWhole };
  owners.isWhole ||= isWhole;
  if (!owners.studentIds.includes(studentId)) owners.studentIds.push(studentId);
  to.set(key, owners);
}

/** The student as on the roster, and under each alias that the teacher confirmed in an import. */
export function identitiesOf(student: Student): Student[] {
  const earlier = (student.aliases ?? []).map((alias): Student => {
    const [name, ...identifiers]: string[] = JSON.parse(alias);
    const known = Object.fromEntries(IDENTIFIERS.map((kind, place) => [kind, identifiers[place]]));
    return { ...NOBODY, ...known, id: student.id, name };
  });
  return [student, ...earlier];
}

/** The names and identifiers of a class, to be looked up by their folded words. */
export class RosterNames {
  /** Names and logins of several words, without their spaces. */
  readonly phrases = new Map<string, Entry>();
  readonly words = new Map<string, Entry>();
  /** As they are written, in scripts that have no spaces to find them by. */
  readonly unspaced = new Map<string, Entry>();
  readonly emails = new Map<string, Entry>();
  readonly inflected = new Map<string, Entry>();
  /** The words of each student's name, the given name first. */
  private readonly parts: Map<number, string[]>;

  /** @param signatures What each student wrote when a question asked for their name. */
  constructor(students: readonly Student[], signatures: ReadonlyMap<number, string[]>) {
    this.parts = new Map(students.map(({ id, name }) => [id, nameWords(name)]));
    const identities = students.flatMap(identitiesOf);
    for (const { id, name } of identities) {
      const signed = (signatures.get(id) ?? []).map(nameInSignature);
      const names = [name, ...signed];
      for (const each of new Set([...names, ...names.map(spelledOut)])) this.addName(each, id);
    }
    for (const student of identities) this.addIdentifiers(student);
  }

  /** The list of given names shows whether the roster puts the family name first. */
  isFamilyName(key: string, studentId: number): boolean {
    const [first, ...rest] = this.parts.get(studentId) ?? [];
    const { givenNames } = lexicon();
    return key !== first && rest.includes(key) && (givenNames.has(first) || !givenNames.has(key));
  }

  /** Of the students called Sam, those whom "Sam P" can mean. */
  withInitial(studentIds: number[], initial: string): number[] {
    const fitting = studentIds.filter((id) => this.parts.get(id)?.some((part, at) => at > 0 && part[0] === initial));
    return fitting.length > 0 ? fitting : studentIds;
  }

  /** For a word that no dictionary has: the name that it misspells or puts a number after, or the number in "s20231187". */
  ownersOfVariant(key: string): Owners | undefined {
    const { givenNames } = lexicon();
    const number = this.words.get(key.match(/^\p{L}{1,3}(\d+)$/u)?.[1] ?? '');
    if (number) return number;
    const stems = [key.replace(/\d+$/, '')];
    if (key.length >= SHORTEST_MISSPELT - 1 && key.length < 30 && !givenNames.has(key) && !/\d/.test(key)) {
      stems.push(...oneSlipFrom(key).filter((slip) => slip.length >= SHORTEST_MISSPELT));
    }
    return stems
      .filter((stem, place) => (place === 0 ? stem !== key : !isDictionaryWord(stem)))
      .map((stem) => this.words.get(stem))
      .find((owners) => owners?.mask === NAME);
  }

  private addName(name: string, id: number): void {
    const words = wordsIn(name);
    const hasCapitals = words.some(({ isCapitalised }) => isCapitalised);
    for (const { written, key } of words) {
      const isParticle = hasCapitals && /^\p{Ll}{2,3}$/u.test(written) && (words.length > 2 || isGrammarWord(key));
      // "Student 12" does not make 12 a name.
      if (written.length < 2 || isParticle || ARABIC_PARTICLES.includes(written) || !/\p{L}/u.test(key)) continue;
      add(this.words, key, NAME, id);
      for (const form of inflectionsOf(key)) add(this.inflected, form, NAME, id);
      if (UNSPACED.test(written)) add(this.unspaced, written, NAME, id, words.length === 1);
      // A Chinese or Korean family name is one character, and friends leave it off.
      if (/^[\p{sc=Han}\p{sc=Hangul}]{3}$/u.test(written)) add(this.unspaced, written.slice(1), NAME, id);
    }
    if (words.length < 2) return;
    const parts = nameWords(name);
    const compounds = name.split(/[\s,]+/).filter((part) => wordsIn(part).length > 1);
    const firstAndLast = parts.length > 2 ? [parts[0] + parts.at(-1)] : [];
    for (const phrase of [...nameRotations(name), ...firstAndLast]) add(this.phrases, phrase, NAME, id, true);
    // "Van der Berg" is a family name too.
    const tails = parts.slice(1, -1).map((_, place) => parts.slice(place + 1).join(''));
    for (const phrase of [...compounds.map(foldWord), ...tails]) add(this.phrases, phrase, NAME, id);
    if (!UNSPACED.test(name)) return;
    const written = words.map((word) => word.written);
    for (const order of [written, written.toReversed()]) add(this.unspaced, order.join(''), NAME, id, true);
  }

  private addIdentifiers({ id, login, email, number, canvasId }: Student): void {
    for (const address of [email, login].filter((text) => text.includes('@'))) {
      add(this.emails, address.toLowerCase(), ID, id);
    }
    for (const identifier of [login.split('@')[0], email.split('@')[0], number, canvasId]) {
      const key = foldWord(identifier);
      const words = wordsIn(identifier);
      if (key.length < (/\p{L}/u.test(key) ? SHORTEST_ID : SHORTEST_DISTINCTIVE_NUMBER)) continue;
      add(words.length > 1 ? this.phrases : this.words, key, ID, id, true);
      // Where the roster has only ann.leeward@, that is all that is known of her name.
      for (const word of words.length > 1 ? words : []) {
        if (/^\p{L}{3,}$/u.test(word.key) && !lexicon().common.has(word.key)) add(this.words, word.key, NAME, id);
      }
    }
  }
}
