// Tests of what a column holds, judged by the words of its heading.
import { columnKey } from '../../tables/header';

/** Without case or accents. An apostrophe divides words. */
const wordsOf = (heading: string): string[] =>
  heading
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(columnKey)
    .filter(Boolean);
const vocabulary = (words: string): Set<string> => new Set(wordsOf(words));

/** What a form says around the thing that it asks for, as in "Please write your … here". */
const PROMPT_WORDS = vocabulary(
  `please what whats is s are write type enter print put give state tell select add fill out down in us me the box here below
  your my capitals capital block letters required optional
  escribe escriba cuál es tu tus su aquí écris écrivez quel est ton votre vos ici wie ist lautet dein deine deinen ihr ihren
  gib schreibe ein bitte scrivi inserisci qual il tuo escreva o seu teu wat je jouw uw podaj twoje swoje`,
);
const YOUR = vocabulary(
  'your my tu tus su ton votre vos dein deine deinen ihr ihren tuo seu teu je jouw uw twoje swoje',
);
const STUDENT = vocabulary(
  'student students pupil pupils learner child candidate alumno alumna estudiante élève aluno',
);
const FULL = vocabulary(
  'full complete real initial of del de do du l completo complet vollständiger vollständigen volledige',
);
const AND = vocabulary('and y e et und en i a och og ja ve és и');
const NAME = vocabulary(
  `name names fullname namen nombre nombres nom nome naam namn navn nimi nama isim név nume фио ονοματεπώνυμο الاسم שם नाम ชื่อ
  姓名 名字 氏名 名前 お名前 이름 성명`,
);
const FIRST = vocabulary(
  'firstname forename vorname vornamen prénom voornaam imię jméno förnamn fornavn etunimi keresztnév prenume имя όνομα 名',
);
const LAST = vocabulary(
  `lastname surname surnames nachname nachnamen familienname apellido apellidos cognome sobrenome apelido achternaam nazwisko příjmení
  efternamn etternavn efternavn sukunimi soyadı soyad vezetéknév фамилия επώνυμο 姓`,
);
/** As in "Name and class". */
const BESIDE_NAME = vocabulary('class section period form roll id');
/** These mean the first or the last name only beside a word for "name". */
const BEFORE_FIRST = vocabulary('first given vor voor adı ad');
const BEFORE_LAST = vocabulary('last family second famille');
const WHAT_ARE_YOU_CALLED = new Set(
  [
    'Who are you',
    'Cómo te llamas',
    "Comment t'appelles-tu",
    'Wie heißt du',
    'Come ti chiami',
    'Hoe heet je',
    'Họ và tên',
  ].map(columnKey),
);

const ENGLISH = vocabulary(
  'the what why how which who does your explain describe pupil class address username surname question answer number',
);

const ENGLISH_NUMBERED =
  /^\s*(?:question|answer|response|task|part|item|problem|exercise|prompt|step|week|day|lesson|quiz|test|word|sentence)/i;

/** Brackets that continue the sentence, as in "Name (the gas given off)", are part of the heading and not a remark. */
const CONTINUES_SENTENCE = /^\s*(?:the|of|an?|one|two|three|any|at|which|what|how|why)\s/i;
const ABOUT_THE_STUDENT = /\b(?:students?|pupils?|child|your?|register|roster|class|school|above|form|list)\b/i;

function withoutRemarks(heading: string): string {
  return heading
    .normalize('NFKC')
    .replace(/\(([^()]*)\)/g, (brackets, text: string) =>
      CONTINUES_SENTENCE.test(text) && !ABOUT_THE_STUDENT.test(text) ? brackets : ' ',
    );
}

/** "Name (first and last)" is about the student, and "Name (gas)" may not be. */
export function hasUnknownRemark(heading: string): boolean {
  const remark = /\(([^()]*)\)/.exec(heading.normalize('NFKC'))?.[1] ?? '';
  if (ABOUT_THE_STUDENT.test(remark) || /^\s*(?:e\.?g|as |for example)|digits/i.test(remark)) return false;
  const known = [PROMPT_WORDS, FULL, AND, NAME, FIRST, LAST, BEFORE_FIRST, BEFORE_LAST];
  return wordsOf(remark).some((word) => !known.some((words) => words.has(word)));
}

/** A form may number its first lines too: "1. Full name". */
export const withoutNumber = (heading: string): string => heading.replace(/^\s*\d{1,2}[.):]\s+/, '');

/** What is asked for: "Write your e-mail address here" is "emailaddress", and a form's "Name2" is "name". */
export function headingKey(heading: string): string {
  const words = wordsOf(withoutRemarks(heading));
  const asked = words.some((word) => YOUR.has(word))
    ? words.filter((word) => !PROMPT_WORDS.has(word))
    : words.slice(words.findIndex((word) => !['please', 'enter', 'type', 'write', 'select'].includes(word)));
  return asked.join('').replace(/(?<=name|mail)\d$/, '');
}

/** Which part of the student's name the heading asks for, if it asks for nothing else. */
export function nameAskedIn(heading: string): 'name' | 'first' | 'last' | undefined {
  if (WHAT_ARE_YOU_CALLED.has(columnKey(heading))) return 'name';
  const words = wordsOf(withoutRemarks(heading));
  const has = (...sets: Set<string>[]): boolean => words.some((word) => sets.some((set) => set.has(word)));
  const allowed = [PROMPT_WORDS, STUDENT, FULL, AND, NAME, FIRST, LAST, BEFORE_FIRST, BEFORE_LAST];
  if (has(AND) && has(BESIDE_NAME)) allowed.push(BESIDE_NAME, vocabulary('number no'));
  if (!has(NAME, FIRST, LAST) || !words.every((word) => allowed.some((set) => set.has(word)))) return undefined;
  // "Write the name" and "Name the capital" are questions.
  const soundsLikeQuestion = words.some((word) => ['the', 'a', 'capital', 'state', 'what'].includes(word));
  if (soundsLikeQuestion && !has(YOUR, STUDENT, FIRST)) return undefined;
  const first = has(FIRST, BEFORE_FIRST);
  const last = has(LAST, BEFORE_LAST);
  if (first === last || has(AND) || /[&/,+]/.test(withoutRemarks(heading).replace(/^.*(?:please|your)\b/i, '')))
    return 'name';
  return first ? 'first' : 'last';
}

/** Weaker than `nameAskedIn`: the column is the name only if its cells look like names too. */
export const mentionsName = (heading: string): boolean =>
  /\byour (?:(?:first|last|full|and|given|family|real|own|&) )*(?:sur)?name\b|^\s*name\s*[(:]/i.test(heading);

export const isEnglish = (heading: string): boolean => wordsOf(heading).some((word) => ENGLISH.has(word));

/** "Q1", "2b. Why", "Aufgabe 3" or "問1". */
export const isNumbered = (heading: string): boolean => /^\s*(?:\p{L}[\p{L}\p{M}.]*[ _#-]*)?\d/u.test(heading);

/** The word in "Pytanie 1" shows the table's language. */
export const isNumberedInOtherLanguage = (heading: string): boolean =>
  /^\s*\p{L}{3,}[\p{L}\p{M}.]*[ _#-]*\d/u.test(heading) && !ENGLISH_NUMBERED.test(heading);

/** A sentence, and not a label. Chinese and Japanese leave no spaces. */
export const isSentence = (heading: string): boolean =>
  /[?？¿؟]/.test(heading) ||
  wordsOf(heading).length > 3 ||
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{8}/u.test(heading);

/** "Q1 spoon (2)", or "Why? [3 marks]". */
export const POINTS_IN_HEADING =
  /(?:\s[([]|\s?[（［])\s*\/?(\d{1,2}(?:[.,]\d+)?)\s*(?:marks?|points?|pts?)?\s*[)\]）］]$/i;

export const isQuestionLike = (heading: string): boolean =>
  isNumbered(heading) || isSentence(heading) || POINTS_IN_HEADING.test(heading.trim());
