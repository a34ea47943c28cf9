// An LMS's export has two kinds of answer that are neither text nor a blank: a file, and a question that was not drawn.

import { someOf } from '../../common/wording';
import { isBlank } from '../cells';
import type { Attempt, FileContents } from '../format';

const EXTENSION = /\.(?:pdf|docx?|odt|pages|rtf|pptx?|xlsx?|jpe?g|png|gif|heic|webp|zip|mp[34]|m4a|mov)/.source;
const FILE_NAME = new RegExp(`^[^\\n/]{1,120}${EXTENSION}$`, 'i');

/** What the systems leave in place of a picture, a recording or an upload. */
const TRACES = [
  /\[(?:image|image: [^\]\n]{0,500}|recording)\]/g,
  // Canvas's classic quizzes: the picture's description, if it has one, and its address.
  /(?:\[[^\]\n]{0,500}\] ?)?(?<!\S)\(?(?:https?:\/)?\/\S{0,200}files\/\d+\S*/g,
  /https:\/\/(?:drive\.google\.com|[\w-]+\.sharepoint\.com)\/\S+/g,
  // Moodle's "Attachments: cell.pdf (12.5 KB)", whose first word is translated.
  /^(?:\p{Lu}[\p{Ll} ]{2,25}|\p{Lo}{2,8}) ?[:：] ?[^\n]{1,500}\.\w{2,5} \([\d.,]+\s?\p{L}{1,6}\)$/gu,
];

function isOnlyATrace(text: string): boolean {
  const rest = TRACES.reduce((left, trace) => left.replace(trace, ''), text.trim());
  return rest !== text.trim() && /^[\s,;]*$/.test(rest);
}

/** An upload question has a different file name for each student. A choice among file names has a few that recur. */
function isUploadQuestion(attempts: Attempt[], question: number): boolean {
  const texts = attempts.map(({ answers }) => answers.get(question)?.trim() ?? '').filter(Boolean);
  return texts.every((text) => FILE_NAME.test(text)) && new Set(texts).size > texts.length / 2;
}

export function setWithoutText(attempt: Attempt, question: number, why: 'attachment' | 'not-asked'): void {
  attempt.answers.delete(question);
  (attempt.withoutText ??= new Map()).set(question, why);
}

/** An answer that is only a file waits for the teacher. As text, it would be suggested a 0. */
export function withAttachments(reading: FileContents): FileContents {
  const uploads = reading.questions.map((_, question) => isUploadQuestion(reading.attempts, question));
  for (const attempt of reading.attempts) {
    for (const [question, text] of attempt.answers) {
      if (!isBlank(text) && (uploads[question] || isOnlyATrace(text))) setWithoutText(attempt, question, 'attachment');
    }
  }
  return reading;
}

/** For an export that gives every question of an attempt, answered or not: the quiz's others were not drawn. */
export function withUndrawn(reading: FileContents): FileContents {
  for (const attempt of reading.attempts) {
    if (attempt.answers.size === 0 && !attempt.withoutText) continue;
    for (const question of reading.questions.keys()) {
      const isAsked = attempt.answers.has(question) || attempt.withoutText?.has(question);
      if (!isAsked) setWithoutText(attempt, question, 'not-asked');
    }
  }
  return reading;
}

export function undrawnNote(file: string, texts: string[]): string[] {
  return texts.length > 0 ? [`Left out of ${file}, because no student was asked: ${someOf(texts)}.`] : [];
}
