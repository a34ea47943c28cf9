// Symbols, formulas and genotypes, in which the case of a letter is part of the meaning.
import { setOf } from '../../text/spellings';

const ELEMENTS = setOf(`
  H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y Zr Nb Mo Tc Ru
  Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At
  Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr`);

export const isFormula = (text: string): boolean =>
  /^(?:[A-Z][a-z]?\d*)+$/.test(text) && (text.match(/[A-Z][a-z]?/g) ?? []).every((symbol) => ELEMENTS.has(symbol));

export const isGenotype = (text: string): boolean => /^(?:([a-z])\1){1,4}$/.test(text.toLowerCase());

/** "aA" is "Aa". */
export const withDominantFirst = (genotype: string): string =>
  genotype.replace(/../g, (pair) => [...pair].sort().join(''));

/** The same for CH3COOH and C2H4O2. */
export function atomsOf(formula: string): string {
  const counts = new Map<string, number>();
  for (const [, symbol, count] of formula.matchAll(/([A-Z][a-z]?)(\d*)/g))
    counts.set(symbol, (counts.get(symbol) ?? 0) + Number(count || 1));
  return [...counts].sort().join();
}

/** DNA, CO2 or NaCl, and not a word with one capital. */
export const isShortForm = (text: string): boolean =>
  text.length <= 12 && /^\p{L}.*[\p{Lu}\d]/u.test(text) && !/\p{Ll}{3}|\p{Lu}{7}/u.test(text);
