// Numbers in words or with separators, rewritten in plain digits.

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const PARTS =
  `half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

export const SCALES = new Map(
  Object.entries({ hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);
const VALUES = new Map([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, place) => [word, 20 + 10 * place] as const),
]);

const VALUE = `(?:${[...VALUES.keys()].join('|')})\\b`;
const SCALE = `(?:${[...SCALES.keys()].join('|')})\\b`;
const WHOLE = new RegExp(
  `\\b(?:${VALUE}|a(?= ${SCALE}))(?:[ -](?:${VALUE}|${SCALE})|(?<=${SCALE}),? and ${VALUE})*`,
  'gi',
);
/** "3 half-lives" and "4 quarter notes" are counts. */
const COUNTED_PARTS = '(?!(?!1\\b)\\d+ (?:half|quarter|eighth|sixteenth)[ -](?!of\\b)[a-z]{3})';
const FRACTION = new RegExp(`\\b${COUNTED_PARTS}(\\d+|an?)[ -](${PARTS.join('|')}|halve|fourth)s?\\b`, 'gi');

const MAY_HAVE_WORDS = new RegExp(
  `${VALUE}|${SCALE}|${PARTS.join('|')}|halve|fourth|nought|minus|negative|plus|positive|root|\\d (?:point|and|over|out|in|divided|times|to) `,
  'i',
);

function wholeNumber(phrase: string): string {
  let total = 0;
  let group = 0;
  for (const word of phrase.toLowerCase().match(/\w+/g) ?? []) {
    const value = word === 'a' ? 1 : VALUES.get(word);
    const scale = SCALES.get(word);
    if (value !== undefined) {
      // "Two three" is two numbers, and "nineteen fourteen" is not 33.
      if (group % (value < 10 ? 10 : 100) !== 0 || (value < 10 && group % 100 === 10)) return phrase;
      group += value;
    } else if (scale === 100) group *= scale;
    else if (scale) {
      total += group * scale;
      group = 0;
    }
  }
  return String(total + group);
}

function fraction(_: string, count: string, part: string): string {
  const name = part.toLowerCase().replace('halve', 'half').replace('fourth', 'quarter');
  return `${Number(count) || (/^a/i.test(count) ? 1 : 0)}/${PARTS.indexOf(name) + 2}`;
}

export function wordsToDigits(text: string): string {
  if (!MAY_HAVE_WORDS.test(text)) return text;
  return text
    .replace(/\bnought\b/gi, 'zero')
    .replace(/(?<=\bpoint )(?:[a-z]+\b ?)+/gi, (digits) =>
      digits.replace(/[a-z]+/gi, (word) => `${VALUES.get(word) ?? word}`),
    )
    .replace(WHOLE, wholeNumber)
    .replace(/(?<=\d) point (\d(?: ?\d)*)/gi, (_, digits: string) => `.${digits.replaceAll(' ', '')}`)
    .replace(FRACTION, fraction)
    .replace(/(?<=^|\bis |= ?)half(?: an?\b|(?=\.?$))/i, '1/2')
    .replace(/(?<=\d) and (?=\d\/\d\d?\b)(?<!\/\d+ and )/gi, ' ')
    .replace(/\b(?:minus|negative) ?(?=[\d.])/gi, '-')
    .replace(/\b(?:plus|positive) (?=[\d.])/gi, '+')
    .replace(/(?<=\d) (?:over|out of|in) (?=\d+(?![\d.]| ?[a-z]))/gi, '/')
    .replace(/(?<=\d) divided by (?=\d)/gi, ' ÷ ')
    .replace(/(?<=\d) times (?=\d)/gi, ' * ')
    .replace(/(?<=\d) to the power (?:of )?(?=-?\d)/gi, '^')
    .replace(/\b(?:the )?(?:square )?root (?:of )?(?=\d)/gi, '√');
}

/** Whether the text has a number such as 2,5, which only a decimal comma explains. */
export const hasDecimalComma = (text: string): boolean => /(?<![\d,(])\d+,\d\d?(?![\d,)])/.test(text);

/** `commaIsDecimal` decides only what the digits leave open: 1,200 and 1.200. */
export function withoutSeparators(text: string, commaIsDecimal: boolean): string {
  return text
    .replace(/(?<![\d.,/^])[1-9]\d{0,2}(?:[ ']\d{3})+(?![\d/])/g, (digits) => digits.replace(/[ ']/g, ''))
    .replace(/(?<![\d.,])\d+(?:[.,]\d+)+/g, (digits) => {
      if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
        return digits.includes(',') === commaIsDecimal ? digits.replace(',', '.') : digits.replace(/[.,]/, '');
      }
      if (/^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/.test(digits)) return digits.replaceAll(',', '');
      if (/^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/.test(digits)) return digits.replaceAll('.', '').replace(',', '.');
      return /^\d+,\d+$/.test(digits) ? digits.replace(',', '.') : digits;
    });
}
