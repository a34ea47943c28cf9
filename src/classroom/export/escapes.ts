// Keeps the teacher's text from running as a formula or as HTML in a filled gradebook.
import { escapeText } from 'entities';

const FORMULA_START = /^[=+\-@]/;

export const escapeFormula = (text: string): string => text.replace(FORMULA_START, "'$&");

/** Moodle shows imported feedback as HTML. */
export const feedbackHtml = (text: string): string => escapeText(text).replace(/\r?\n/g, '<br>');

/** A character reference keeps a spreadsheet from running the cell, and unlike an apostrophe is not seen by the student. */
export const escapeHtmlFormula = (html: string): string =>
  html.replace(FORMULA_START, (sign) => `&#${sign.charCodeAt(0)};`);
