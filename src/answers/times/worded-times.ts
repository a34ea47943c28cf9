// Systems write dates as the user's language does. The names of the months and of the halves of the day come from Intl.

/** If two languages fit equally, the earlier wins: "listopad" is read as Polish November, not Croatian October. */
const LANGUAGES = (
  'en es fr de it pt nl pl ru uk tr cs sk sl hr bs sr sr-Latn bg mk ro hu el sv da nb nn fi is et lv lt ca gl eu cy ga ' +
  'sq af sw ar ar-SY ar-DZ he fa ur hi bn ta te mr th vi id ms fil ja ko zh zh-TW ka hy az kk uz be mn'
).split(' ');
/** The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const BUDDHIST_ERA = 543;
/** Some versions of Intl give "AM" and "PM" for Korean. */
const KOREAN_HALVES = { morning: '오전', afternoon: '오후' };

/** "9:05", "9時05分", "9h05", and the "9.05" of Finnish, Danish and Indonesian. */
const CLOCKS = [
  /(?<![\d+-])(\d\d?):(\d\d)(?::(\d\d))?(?!\d)/,
  /(?<!\d)(\d\d?) ?[時时시h] ?(\d\d?)(?:[分분] ?(\d\d?)[秒초])?(?!\d)/,
  /(?<= )(\d\d?)\.(\d\d)(?:\.(\d\d))?(?![\d.])(?=\D*(?:[+-][\d:]+)?$)/,
];
const OFFSET = /(?:gmt|utc) ?([+-]\d\d?(?::?\d\d)?)/;
/** What needs no language: "2026-03-10 09:08:41 UTC", "3/14/2026 9:00 AM", or a spreadsheet's day number. */
const PLAIN = /^[\d/.-]*(?:[ T]\d\d?:[\d:.]+ ?(?:[AP]M)? ?(?:Z|UTC|GMT)? ?(?:[+-][\d:]+)?)?$/;
const NUMERIC_DAY = /(?<!\d)\d\d?([-/.]) ?\d\d?\1 ?(?:\d{4}|\d\d)(?!\d)/;
const SPREADSHEET_TIME = /^[3-6]\d{4}[.,]\d+$/;

interface Language {
  /** The longest name first, since Czech's July starts with its June. */
  months: { pattern: RegExp; month: number }[];
  /** Without dots and spaces. */
  morning: string;
  afternoon: string;
}

let languages: Language[] | undefined;

function normalised(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => {
      const value = ZEROS.map((zero) => digit.charCodeAt(0) - zero).find((offset) => offset >= 0 && offset < 10);
      return `${value ?? digit}`;
    })
    .replace(/\s+/g, ' ');
}

const withoutPunctuation = (text: string): string => text.replace(/[.,\s]/g, '');

function languageOf(locale: string): Language {
  const partOf = (type: string, options: Intl.DateTimeFormatOptions): ((date: Date) => string) => {
    const format = new Intl.DateTimeFormat(locale, { ...options, calendar: 'gregory' });
    return (date) => normalised(format.formatToParts(date).find((part) => part.type === type)?.value ?? '');
  };
  // Many languages inflect the month beside a day, and Moodle uses either form.
  const forms = [
    partOf('month', { month: 'long', day: 'numeric' }),
    partOf('month', { month: 'long' }),
    partOf('month', { month: 'short', day: 'numeric' }),
  ];
  const names = Array.from({ length: 12 }, (_, month) =>
    forms.map((form) => ({ name: form(new Date(2000, month, 15)).replace(/^d(?:e |’)|\./g, ''), month: month + 1 })),
  );
  const half = partOf('dayPeriod', { hour: 'numeric', hour12: true });
  return {
    months: names
      .flat()
      .filter(({ name }) => /^\p{L}[\p{L}\p{M}\d -]+$/u.test(name))
      .sort((a, b) => b.name.length - a.name.length)
      // Hebrew joins "in" to the month, and Chinese has no spaces.
      .map(({ name, month }) => ({
        pattern: new RegExp(name.endsWith('月') ? name : `(?<!\\p{L})ב?${name}(?![\\p{L}\\d])`, 'u'),
        month,
      })),
    morning: withoutPunctuation(half(new Date(2000, 0, 1, 9))),
    afternoon: withoutPunctuation(half(new Date(2000, 0, 1, 15))),
    ...(locale === 'ko' && KOREAN_HALVES),
  };
}

function findClock(text: string): RegExpExecArray | undefined {
  return CLOCKS.map((pattern) => pattern.exec(text)).find((clock) => clock !== null);
}

/** Whether a cell has a day and a time of day, in any language. */
export function looksLikeTime(cell: string): boolean {
  if (cell.length > 80) return false;
  const text = normalised(cell).replace(/(?<=\d)t(?=\d)/, ' ');
  return SPREADSHEET_TIME.test(text) || (findClock(text) !== undefined && numbersIn(text).length >= 4);
}

export function numbersIn(text: string): number[] {
  return (normalised(text).match(/\d+/g) ?? []).map(Number);
}

/** The hour out of 24, going by the word for a half of the day on either side of the clock. */
function hourOf(hour: number, before: string, after: string, known: Language[]): number {
  const next = [
    /^\D*/.exec(after)?.[0] ?? '',
    /^\s*\S*/.exec(after)?.[0] ?? '',
    /[\p{L}\p{M}.]*\s*$/u.exec(before)?.[0] ?? '',
  ];
  const words = next.map((word) => withoutPunctuation(word.replace(/(?:gmt|utc).*| [a-z]{2,3}t$/, '')));
  const says = (half: string): boolean =>
    half !== '' && words.some((word) => word === half || (/\p{sc=Han}/u.test(half) && word.endsWith(half)));
  if (hour > 12) return hour;
  if (known.some(({ afternoon }) => says(afternoon))) return (hour % 12) + 12;
  return known.some(({ morning }) => says(morning)) ? hour % 12 : hour;
}

function findMonth(text: string, { months }: Language): { name: string; month: number } | undefined {
  const found = months.find(({ pattern }) => pattern.test(text));
  return found && { name: found.pattern.exec(text)?.[0] ?? '', month: found.month };
}

/** As "2026-3-10". A day in figures with the year last stays as it is, since it could have the month first. */
function plainDay(text: string, language: Language): string | undefined {
  const named = findMonth(text, language);
  const figures = NUMERIC_DAY.exec(text);
  if (figures && !named) return figures[0];
  const numbers = numbersIn(named ? text.replace(named.name, ' ') : text);
  const year = numbers.find((number) => number > 1900);
  const rest = numbers.filter((number) => number !== year);
  if (year === undefined || rest.length !== (named ? 1 : 2)) return undefined;
  const monthAndDay = named ? [named.month, rest[0]] : numbers[0] === year ? rest : rest.toReversed();
  return [year > 2400 ? year - BUDDHIST_ERA : year, ...monthAndDay].join('-');
}

/** Rewrites the times of one file in a form that `DateReader` reads. One that is not understood stays as it is. */
export function plainTimes(texts: string[]): string[] {
  const worded = [...new Set(texts)].filter((text) => !PLAIN.test(text) && text.length <= 80);
  if (worded.length === 0) return texts;
  const known = (languages ??= LANGUAGES.map(languageOf));

  const parts = worded.map((written) => {
    const text = normalised(written);
    const clock = findClock(text);
    if (!clock) return { written, day: text, time: '' };
    const before = text.slice(0, clock.index);
    const after = text.slice(clock.index + clock[0].length);
    const [, hour, minutes, seconds = '0'] = clock;
    const offset = OFFSET.exec(after)?.[1] ?? '';
    const time = ` ${hourOf(Number(hour), before, after, known)}:${minutes.padStart(2, '0')}:${seconds.padStart(2, '0')}${offset}`;
    return { written, day: `${before} ${after.replace(OFFSET, '')}`, time };
  });

  // The file's language is the one whose month names cover most letters. A short match misleads: "mar" is Italian's Tuesday.
  const days = [...new Set(parts.map(({ day }) => day))].slice(0, 50);
  const scores = known.map((one) => days.reduce((sum, day) => sum + (findMonth(day, one)?.name.length ?? 0), 0));
  const language = known[scores.indexOf(Math.max(...scores))];

  const plain = new Map(
    parts.map(({ written, day, time }) => {
      const figures = plainDay(day, language);
      return [written, figures === undefined ? written : figures + time];
    }),
  );
  return texts.map((text) => plain.get(text) ?? text);
}
