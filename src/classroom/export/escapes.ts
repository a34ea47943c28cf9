import { escapeText } from 'entities';

const FORMULA_START = /^[=+\-@]/;

export const escapeFormula = (text: string): string => text.replace(FORMULA_START, "'$&");

/**
 * Moodle shows imported feedback as HTML. A character reference keeps a spreadsheet from running it, and unlike an
 * apostrophe is not seen by the student.
 */
export function moodleFeedback(text: string): string {
  return escapeText(text)
    .replace(/\r?\n/g, '<br>')
    .replace(FORMULA_START, (sign) => `&#${sign.charCodeAt(0)};`);
}
