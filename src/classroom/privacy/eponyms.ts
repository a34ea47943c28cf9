// Laws, units and elements that share their name with a student.
import { setOf } from '../../text/spellings';
import { followsArticleOrNumber, qualifiesNoun } from './word-use';
import { isApostrophe, type Word } from './words';

/** In lower case these are hardly ever people. */
const UNITS = setOf('newton joule watt ohm volt ampere coulomb farad hertz tesla');
const UNITS_AND_GIVEN_NAMES = setOf('kelvin pascal henry');
const SCIENTISTS =
  setOf(`archimedes avogadro bayes benedict bernoulli bohr boyle bunsen calvin charles curie dalton darwin
  doppler einstein euler faraday fleming gauss graham haber hess hooke hubble kepler kirchhoff krebs lenz lewis maxwell
  mendel moore planck punnett pythagoras rutherford snell taylor thomson venn young`);
const ELEMENTS = setOf('al ba ca co cu fe he ho la li lu mo na ne ni po si ti xe');

const NAMED_THINGS = setOf('law laws rule rules principle theorem theory constant modulus equations cradle reagent');
/** "Lewis diagram" is one, but "Lewis's diagram" may be a classmate's. */
const NAMED_UNLESS_POSSESSIVE =
  setOf(`scale cycle effect process model equation series triangle square diagram structure meter meters
  metre metres burner`);
const BEFORE_NAMED_THING = setOf('first second third 1st 2nd 3rd left right hand gas three');

const withoutS = (key: string): string => key.replace(/s$/, '');
const isIn = (list: Set<string>, key: string): boolean => list.has(key) || list.has(withoutS(key));

const isListed = (key: string): boolean => [UNITS, UNITS_AND_GIVEN_NAMES, SCIENTISTS].some((list) => list.has(key));

export const isEponym = (key: string): boolean => isListed(key) || isListed(withoutS(key));

export const isElementSymbol = (key: string): boolean => ELEMENTS.has(key);

/** "Newton's third law", "the Calvin cycle", "300 Kelvin", "in newtons" and "max speed" name no classmate. */
export function isNamedThing(words: readonly Word[], place: number): boolean {
  const { key, written, opensClause } = words[place];
  if (key === 'max' || key === 'min') return followsArticleOrNumber(words, place) || qualifiesNoun(words, place);
  if (!isEponym(key)) return false;
  const isUnit = isIn(UNITS, key) || isIn(UNITS_AND_GIVEN_NAMES, key);
  const isMeasure = followsArticleOrNumber(words, place) || (!opensClause && words[place - 1].key === 'in');
  if (isUnit && (isMeasure || (isIn(UNITS, key) && written === key))) return true;
  const next = words
    .slice(place + 1, place + 5)
    .find(({ key, gap, opensClause }) => opensClause || !(BEFORE_NAMED_THING.has(key) || isApostrophe(gap)));
  if (!next || next.opensClause) return false;
  const isPossessive = isApostrophe(words[place + 1].gap) || !isListed(key);
  return NAMED_THINGS.has(next.key) || (!isPossessive && NAMED_UNLESS_POSSESSIVE.has(next.key));
}
