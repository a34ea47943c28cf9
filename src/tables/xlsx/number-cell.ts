// Turns a worksheet's number into two texts: what the cell shows, and its exact value.
import { format, getFormatFromId, getFormatInfo, isValidFormat } from 'numfmt';
import { DAY_MS, SPREADSHEET_EPOCH } from '../dates';

/** A spreadsheet shows this date format in its user's own order, which the file does not record. */
const LOCAL_DATE_ID = 14;
const ISO_DATE = 'yyyy-mm-dd';
const FIRST_CUSTOM_ID = 82;
/** 31 December 9999. */
const LAST_DAY = 2_958_465;
const ELAPSED_TIME = /\[(?:h+|m+|s+)\]/i;

export interface CellText {
  shown: string;
  /** Unrounded, and in ISO 8601 if it is a date or a time. */
  exact: string;
}

/** `stored` is the number as the XML has it. */
export type NumberFormat = (stored: string) => CellText;

/** @param code The workbook's own pattern for that id, if it has one. */
export function numberFormat(id: number, code: string | undefined, dayOffset: number): NumberFormat {
  const pattern = code ?? builtInPattern(id);
  if (!isValidFormat(pattern)) return plainNumber;
  const { type, isDate, isPercent } = getFormatInfo(pattern);
  if (type === 'text' || /^(?:general)?$/i.test(pattern)) return plainNumber;
  // Formats pad with spaces to line digits up.
  const show = (value: number): string =>
    format(pattern, value, { nbsp: false, throws: false }).trim().replace(/ +/g, ' ');

  return (stored) => {
    const value = Number(stored);
    const plain = plainNumber(stored);
    if (!Number.isFinite(value)) return plain;
    if (isDate && !ELAPSED_TIME.test(pattern)) {
      if (value < 0 || value > LAST_DAY) return plain;
      const isTimeOfDay = value < 1 && type !== 'date';
      const days = isTimeOfDay ? value : value + dayOffset;
      const exact = isTimeOfDay ? isoTime(days).slice(11, -1).replace('.000', '') : isoMoment(days);
      // A date with a time is shown in full, because attempts are ordered by seconds that its format may hide.
      return { shown: type === 'datetime' ? exact : show(days), exact };
    }
    const shown = show(value);
    // A long id would lose its last digits, and a format may hide a cell altogether.
    const losesDigits = type === 'scientific' && /^\d+$/.test(stored) && Number(shown) !== value;
    return {
      shown: losesDigits || shown === '' ? plain.shown : shown,
      exact: isPercent ? `${significant(100 * value)}%` : plain.exact,
    };
  };
}

function builtInPattern(id: number): string {
  if (id === LOCAL_DATE_ID) return ISO_DATE;
  return id < FIRST_CUSTOM_ID ? getFormatFromId(id) : 'General';
}

/** Whole numbers keep every digit, since they may be long ids. */
export function plainNumber(stored: string): CellText {
  const text = /^-?\d*$/.test(stored) || Number.isNaN(Number(stored)) ? stored : significant(Number(stored));
  return { shown: text, exact: text };
}

/** A spreadsheet works to 15 digits, and stores 1.1 as 1.1000000000000001. */
function significant(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

function isoMoment(days: number): string {
  return isoTime(days).replace('T00:00:00.000Z', '');
}

function isoTime(days: number): string {
  const time = Math.round(days * DAY_MS);
  // A fraction of a day can fall a millisecond short of the second that was typed.
  const second = Math.round(time / 1000) * 1000;
  return new Date(SPREADSHEET_EPOCH + (Math.abs(second - time) <= 1 ? second : time)).toISOString();
}
