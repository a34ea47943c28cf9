// The units that school subjects use. A symbol takes only the prefixes that it has in practice, so that "KM" can only be km.

export interface Unit {
  /** How many of the base units it is. */
  size: number;
  /** The power of each base unit, in the order of BASES. */
  powers: number[];
  /** For a scale of temperature, what it reads at the freezing point of water. */
  freezing?: number;
}

const BASES = ['kg', 'm', 's', 'A', 'K', 'mol', 'rad', 'bit', '£', '$', '€', '¥', '₹'];

const PREFIXES: Record<string, [name: string, size: number]> = {
  T: ['tera', 1e12],
  G: ['giga', 1e9],
  M: ['mega', 1e6],
  k: ['kilo', 1e3],
  h: ['hecto', 100],
  d: ['deci', 0.1],
  c: ['centi', 0.01],
  m: ['milli', 1e-3],
  μ: ['micro', 1e-6],
  u: ['micro', 1e-6],
  n: ['nano', 1e-9],
  p: ['pico', 1e-12],
};

type Row = [symbols: string, names: string, size: number, bases: string, prefixes?: string];

const ENERGY = 'kg m2 s-2';
const PRESSURE = 'kg m-1 s-2';
const RESISTANCE = 'kg m2 s-3 A-2';
const DAY = 86_400;

const ROWS: Row[] = [
  ['m', 'metre meter metro mètre', 1, 'm', 'kdcmμunp'],
  ['', 'micron', 1e-6, 'm'],
  ['Å', 'angstrom', 1e-10, 'm'],
  ['in', 'inch inches', 0.0254, 'm'],
  ['ft', 'foot feet', 0.3048, 'm'],
  ['yd', 'yard yd', 0.9144, 'm'],
  ['mi', 'mile', 1609.344, 'm'],
  ['AU', '', 1.495978707e11, 'm'],
  ['ly', 'lightyear', 9.4607e15, 'm'],
  ['ha', 'hectare', 1e4, 'm2'],
  ['', 'acre', 4046.8564224, 'm2'],
  ['L l', 'litre liter', 1e-3, 'm3', 'dcmμu'],
  ['cc', 'mls', 1e-6, 'm3'],
  ['g', 'gram gramme gm', 1e-3, 'kg', 'kmμun'],
  ['', 'kilo kgs', 1, 'kg'],
  ['t', 'tonne ton', 1000, 'kg'],

  ['oz', 'ounce', 0.028349523125, 'kg'],
  ['u Da', 'amu dalton', 1.6605390666e-27, 'kg'],
  ['s', 'second sec sekunde sekunden segundo seconde', 1, 's', 'mμun'],
  ['min', 'minute min', 60, 's'],
  ['h', 'hour hr stunde stunden hora heure', 3600, 's'],
  ['', 'day', DAY, 's'],
  ['', 'week', 7 * DAY, 's'],
  ['', 'month', (365.25 * DAY) / 12, 's'],
  ['', 'year yr', 365.25 * DAY, 's'],
  ['', 'mps', 1, 'm s-1'],
  ['', 'kph kmph kmh', 1 / 3.6, 'm s-1'],
  ['', 'mph', 0.44704, 'm s-1'],
  ['Hz', 'hertz', 1, 's-1', 'TGMk'],
  ['Bq', 'becquerel', 1, 's-1', 'Mk'],
  ['', 'rpm bpm', 1 / 60, 's-1'],
  ['N', 'newton', 1, 'kg m s-2', 'Mkm'],
  ['J', 'joule', 1, ENERGY, 'GMkmμ'],
  ['cal', 'calorie', 4.184, ENERGY, 'k'],
  ['eV', 'electronvolt', 1.602176634e-19, ENERGY, 'GMk'],
  ['Wh', '', 3600, ENERGY, 'GMk'],
  ['W', 'watt', 1, 'kg m2 s-3', 'TGMkmμ'],
  ['Pa', 'pascal', 1, PRESSURE, 'GMkh'],
  ['atm', 'atmosphere', 101_325, PRESSURE],
  ['bar', 'bar', 1e5, PRESSURE, 'm'],
  ['mmHg', 'torr', 133.322, PRESSURE],
  ['psi', '', 6894.757, PRESSURE],
  ['A', 'amp ampere', 1, 'A', 'kmμu'],
  ['C', 'coulomb', 1, 'A s', 'mμun'],
  ['V', 'volt', 1, 'kg m2 s-3 A-1', 'Mkmμ'],
  ['Ω ohm ohms', 'ohm', 1, RESISTANCE, 'Mkm'],
  ['F', 'farad', 1, 'kg-1 m-2 s4 A2', 'mμunp'],
  ['T', 'tesla', 1, 'kg s-2 A-1', 'mμ'],
  ['Wb', 'weber', 1, 'kg m2 s-2 A-1', 'm'],
  ['Sv', 'sievert', 1, 'm2 s-2', 'mμ'],
  ['mol', 'mole mol', 1, 'mol', 'kmμu'],
  ['M', 'molar', 1000, 'mol m-3', 'mμ'],
  ['° deg', 'degree deg', Math.PI / 180, 'rad'],
  ['rad', 'radian rad', 1, 'rad'],
  ['%', 'percent', 0.01, ''],
  ['ppm', '', 1e-6, ''],
  ['bit', 'bit', 1, 'bit', 'TGMk'],
  ['B', 'byte', 8, 'bit', 'TGMk'],
  ['£ GBP', 'pound quid', 1, '£'],
  ['lb', 'pound lb', 0.45359237, 'kg'],
  ['p', 'pence penny', 0.01, '£'],
  ['$ USD', 'dollar', 1, '$'],
  ['¢', 'cent', 0.01, '$'],
  ['€ EUR', 'euro', 1, '€'],
  ['', 'cent', 0.01, '€'],
  ['¥', 'yen yuan', 1, '¥'],
  ['₹', 'rupee', 1, '₹'],
];

function unitOf(size: number, bases: string): Unit {
  const powers = BASES.map(() => 0);
  for (const [, base, power] of bases.matchAll(/([^ \d-]+)(-?\d)?/g)) powers[BASES.indexOf(base)] = Number(power ?? 1);
  return { size, powers };
}

export const NO_UNIT = unitOf(1, '');
export const DEGREE = unitOf(Math.PI / 180, 'rad');
export const PERCENT = unitOf(0.01, '');
export const KELVIN: Unit = { ...unitOf(1, 'K'), freezing: 273.15 };
const CELSIUS: Unit = { ...unitOf(1, 'K'), freezing: 0 };
const FAHRENHEIT: Unit = { ...unitOf(5 / 9, 'K'), freezing: 32 };

export const isSameDimension = (one: Unit, other: Unit): boolean =>
  one.powers.every((power, base) => power === other.powers[base]);

export const isSameUnit = (one: Unit, other: Unit): boolean =>
  isSameDimension(one, other) && Math.abs(one.size / other.size - 1) < 1e-9 && one.freezing === other.freezing;

export const isMoney = ({ powers }: Unit): boolean => powers.slice(BASES.indexOf('£')).some(Boolean);

const bySymbol = new Map<string, Unit[]>();
const byLowerCaseSymbol = new Map<string, Unit[]>();
const byName = new Map<string, Unit[]>();

function enter(index: Map<string, Unit[]>, key: string, unit: Unit): void {
  index.set(key, [...(index.get(key) ?? []), unit]);
}

/** "mHz" is a rare unit, but it is not a careless MHz. */
function defineOtherCase(symbol: string, size: number, bases: string, prefixes: string): void {
  const missing = [...'mM'].filter((prefix) => !prefixes.includes(prefix));
  if (missing.length === 1 && symbol !== 'L')
    enter(bySymbol, missing[0] + symbol, unitOf(size * PREFIXES[missing[0]][1], bases));
}

function define(symbols: string, names: string, unit: Unit, symbolPrefix = '', namePrefix = ''): void {
  for (const symbol of symbols.match(/\S+/g) ?? []) {
    enter(bySymbol, symbolPrefix + symbol, unit);
    enter(byLowerCaseSymbol, (symbolPrefix + symbol).toLowerCase(), unit);
  }
  for (const name of names.match(/\S+/g) ?? []) {
    enter(byName, namePrefix + name, unit);
    enter(byName, `${namePrefix}${name}s`, unit);
  }
}

function defineAll(): void {
  for (const [symbols, names, size, bases, prefixes = ''] of ROWS) {
    define(symbols, names, unitOf(size, bases));
    defineOtherCase(symbols.split(' ')[0], size, bases, prefixes);
    for (const prefix of prefixes) {
      const [name, multiple] = PREFIXES[prefix];
      define(symbols, names, unitOf(size * multiple, bases), prefix, name);
    }
  }
  define('', 'kilohm', unitOf(1e3, RESISTANCE));
  define('K °K', 'kelvin', KELVIN);
  define('°C oC C', 'celsius celcius centigrade', CELSIUS);
  define('°F oF F', 'fahrenheit', FAHRENHEIT);
}

/** Every unit that one symbol or name can stand for, the likeliest first. */
export function unitsCalled(word: string, ignoreCase: boolean): Unit[] {
  if (bySymbol.size === 0) defineAll();
  const lowerCase = word.toLowerCase();
  return (ignoreCase ? byLowerCaseSymbol.get(lowerCase) : bySymbol.get(word)) ?? byName.get(lowerCase) ?? [];
}

/** `freezingInKelvin` is 273.15, or the 273 that schools often use. Null converts a difference of temperatures. */
export function convert(value: number, from: Unit, to: Unit, freezingInKelvin: number | null = 273.15): number {
  if (from.freezing === undefined || to.freezing === undefined || freezingInKelvin === null) {
    return (value * from.size) / to.size;
  }
  const freezingOn = (scale: Unit): number => (scale === KELVIN ? freezingInKelvin : (scale.freezing ?? 0));
  return ((value - freezingOn(from)) * from.size) / to.size + freezingOn(to);
}
