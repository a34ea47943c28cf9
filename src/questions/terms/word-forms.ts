// Forms of one English word, and affixes that make another word.
import { setOf } from '../../text/spellings';
import { remembered } from './remembered';

/** British spellings, with the American ones. Each is narrow enough that it joins no two words: "four" is not "for". */
const AMERICAN: [RegExp, string][] = [
  [/(?<=.{3}[iy])s(?=(?:e|es|ed|er|ers|ing|ation|ations)$)/, 'z'],
  [/(?<=.{3}|^od)our(?=(?:s|ed|ing|ite|less|ful|hood|ism)?$)/, 'or'],
  [/(?<=..[tb])re(?=s?$)/, 'er'],
  [/ae(?=[cdmnotv]|s[aiot])/g, 'e'],
  [/^oe|oe(?=[abo]|dem|so|str)|(?<=^c)oe(?=l)|(?<=^f)oe(?=t)/, 'e'],
  [/sulph/, 'sulf'],
  [/(?<=.{3})ogue(?=s?$)/, 'og'],
  [/(?<=^(?:def|off|lic|pret))ence/, 'ense'],
  [/(?<=.{3}e)ll(?=ed|ing|er)/, 'l'],
];
const AMERICAN_WORDS = new Map(
  `aluminium:aluminum grey:gray programme:program plough:plow mould:mold tyre:tire disc:disk gramme:gram
  kilogramme:kilogram cheque:check sceptic:skeptic draught:draft neurone:neuron storey:story maths:math
  aeroplane:airplane manoeuvre:maneuver jewellery:jewelry`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

export const inAmerican = remembered(
  (word) =>
    AMERICAN_WORDS.get(word) ?? AMERICAN.reduce((spelt, [british, american]) => spelt.replace(british, american), word),
);

const PLURALS: [RegExp, string][] = [
  [/(?<=..[^s])$/, 's'],
  [/(?<=[sxzo]|[cs]h)$/, 'es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/(?<=...)us$/, 'i'],
  [/(?<=...)(?<!alumin|magnesi|titani|zirconi|lithi)um$|(?<=dri|eri|men|gli|oo)on$/, 'a'],
  [/(?<=...)a$/, 'ae'],
  [/(?<=oma)$/, 'ta'],
  [/(?<=..)is$/, 'es'],
  [/(?<=...)[ei]x$/, 'ices'],
  [/oo(?=th$|t$|se$)/, 'ee'],
];

const isPluralOf = (plural: string, word: string): boolean =>
  PLURALS.some(([ending, replacement]) => ending.test(word) && word.replace(ending, replacement) === plural);

export const differInNumber = (a: string, b: string): boolean =>
  a[0] === b[0] && (isPluralOf(a, b) || isPluralOf(b, a));

/** In each set, one in place of another makes a different term. "-" stands for none. */
const ENDINGS = [
  'ate ite ide ine',
  'ane ene yne anol anal anone yl',
  'ose ase',
  'ol al one',
  'ic ous',
  'at it id',
  'cyte blast clast',
  'philic phobic',
  'gen lysis genesis',
  'tid tin',
].map(setOf);
const BEGINNINGS = [
  'hyper hypo iso',
  'endo exo ecto meso epi',
  'inter intra extra',
  'micro macro milli',
  'homo hetero',
  'ab ad',
  'af ef',
  'in ex de im em en',
  'pro eu pre post',
  'meth eth',
  '- a an un in im ir il non anti dis de re mono di bi tri tetra poly per hypo sub',
].map(setOf);

const SHORTEST_ROOT = 3;

/** What is left of the word without each affix that it has, tagged with the affix's set. */
const rootsOf = remembered((word) => {
  const roots: string[] = [];
  const add = (set: string, root: string): unknown => root.length >= SHORTEST_ROOT && roots.push(`${set} ${root}`);
  ENDINGS.forEach((endings, set) => {
    for (const ending of endings) if (word.endsWith(ending)) add(`end ${set}`, word.slice(0, -ending.length));
  });
  BEGINNINGS.forEach((starts, set) => {
    if (starts.has('-')) add(`start ${set}`, word);
    for (const start of starts) if (word.startsWith(start)) add(`start ${set}`, word.slice(start.length));
  });
  return roots;
});

/** As "nitrate" and "nitrite" do, or "biotic" and "abiotic". */
export const differInAffix = (a: string, b: string): boolean =>
  a !== b && rootsOf(a).some((root) => rootsOf(b).includes(root));

const TELLING_START = /^(?:hyper|hypo|endo|exo|ecto|inter|intra|micro|macro|homo|hetero|mono|ab|ad)/;
const TELLING_END = /(?:[aio]te|[ai]de|[aeiyo]ne|[oa]se|an[oa]l)s?$/;

/** Whether a misspelling has a telling affix that the term does not have, so that it may be meant as another term. */
export function hasOtherAffix(word: string, term: string): boolean {
  return [TELLING_START, TELLING_END].some((affix) => {
    const [own, wanted] = [word, term].map((each) => affix.exec(each)?.[0].replace(/s$/, ''));
    return own !== undefined && wanted !== undefined && own !== wanted;
  });
}

const DERIVED =
  /^(?:(?:at|it|t|s)?(?:ion|ional|ing|ed|e|es|ive|ively|or)|al|ally|ic|ical|ity|ism|ist|ian|ish|ese|an|n|er|ern|y|ly|s|ance|ence|ant|ent|wards?)?$/;

/** As "evaporates" and "evaporation" do, or "Italy" and "Italian". */
export function shareRoot(a: string, b: string): boolean {
  for (let end = 4; end <= a.length && b.startsWith(a.slice(0, end)); end++)
    if (DERIVED.test(a.slice(end)) && DERIVED.test(b.slice(end))) return true;
  return false;
}
