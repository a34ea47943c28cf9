// Finds the two kinds of answer that are neither text nor a blank: an attachment, and a question that was not asked.

import { isBlank } from '../cells';
import type { Attempt, FileContents } from '../format';

const EXTENSION = /\.(?:pdf|docx?|odt|pages|rtf|pptx?|xlsx?|jpe?g|png|gif|heic|webp|zip|mp[34]|m4a|mov)/.source;
const FILE_NAME = new RegExp(`^[^\\n/]{1,120}${EXTENSION}$`, 'i');

/** What the systems leave in place of a picture, a recording or an upload. */
const PLACEHOLDERS = [
  /\[(?:image|image: [^\]\n]{0,500}|recording)\]/g,
  // Canvas's classic quizzes: the picture's description, if it has one, and its address.
  /(?:\[[^\]\n]{0,500}\] ?)?(?<!\S)\(?(?:https?:\/)?\/\S{0,200}files\/\d+\S*/g,
  /https:\/\/(?:drive\.google\.com|[\w-]+\.sharepoint\.com)\/\S+/g,
  // Moodle's "Attachments: cell.pdf (12.5 KB)", whose first word is translated.
  /^(?:\p{Lu}[\p{Ll} ]{2,25}|\p{Lo}{2,8}) ?[:：] ?[^\n]{1,500}\.\w{2,5} \([\d.,]+\s?\p{L}{1,6}\)$/gu,
];

function isOnlyPlaceholders(text: string): boolean {
  const rest = PLACEHOLDERS.reduce((left, placeholder) => left.replace(placeholder, ''), text.trim());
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

/** Flags the answers that are only a file, so that they wait for the teacher. As text, they would be suggested a 0. */
export function withAttachments(contents: FileContents): FileContents {
  const uploads = contents.questions.map((_, question) => isUploadQuestion(contents.attempts, question));
  for (const attempt of contents.attempts) {
    for (const [question, text] of attempt.answers) {
      if (!isBlank(text) && (uploads[question] || isOnlyPlaceholders(text)))
        setWithoutText(attempt, question, 'attachment');
    }
  }
  return contents;
}

/** Flags the questions that an attempt lacks as not asked. Only for exports that also list unanswered questions. */
export function withNotAsked(contents: FileContents): FileContents {
  for (const attempt of contents.attempts) {
    if (attempt.answers.size === 0 && !attempt.withoutText) continue;
    for (const question of contents.questions.keys()) {
      const isAsked = attempt.answers.has(question) || attempt.withoutText?.has(question);
      if (!isAsked) setWithoutText(attempt, question, 'not-asked');
    }
  }
  return contents;
}
