// Gives each answer to grade or to train on its question: an id, a text and references.
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { Question } from '../../grading/types';
import { textKey } from '../cells';
import { lineOf, notesOn } from '../notes';
import type { AnswerRecord } from '../sheet/answer-records';
import { conflictingTexts, type ListedQuestion, type QuestionsFile } from './questions-file';
import { distinctReferences } from './references';

/** "Q3", "Question 2b" or "1.4": a label and not a question's text, so a grader is not given it. */
export const ONLY_A_LABEL = /^(?:q|question|item)?[ _.#-]*\d+(?:[._]\d+)*[a-z]?[.)]?$/i;

/** The records, each with its question. Records of one question share one object. */
export function linkQuestions<Item extends AnswerRecord>(
  records: Item[],
  file?: QuestionsFile,
): { records: (Item & { question: Question })[]; notes: string[] } {
  const referencesOf = referenceFinder(records);
  const known = new Map<string, { question: Question; firstWithText?: AnswerRecord }>();
  const unlisted: AnswerRecord[] = [];
  const borrowers: AnswerRecord[] = [];

  const linked = records.map((record) => {
    const own = referencesOf(record);
    if (own !== record.references) borrowers.push(record);
    const listed = file && lookUp(record, own.length > 0, file);
    if (file && !listed) unlisted.push(record);
    const id =
      record.questionId ||
      (own.length === 0 && listed?.id) ||
      contentId(listed?.text || record.questionText, own.length > 0 ? own : (listed?.references ?? []));
    const entry = known.get(id) ?? { question: { id, text: '', references: [] } };
    known.set(id, entry);

    const isLabel =
      ONLY_A_LABEL.test(record.questionText) ||
      textKey(record.questionText) === textKey(listed?.id ?? record.questionId);
    if (!isLabel && record.questionText) {
      entry.firstWithText ??= record;
      if (textKey(record.questionText) !== textKey(entry.firstWithText.questionText))
        throw conflictingTexts(id, entry.firstWithText, record);
    }
    const { question } = entry;
    question.text = entry.firstWithText?.questionText ?? (listed && !ONLY_A_LABEL.test(listed.text) ? listed.text : '');
    const references = [...own, ...(listed?.references ?? [])];
    if (references.some((text) => !question.references.includes(text))) {
      question.references = distinctReferences([...question.references, ...references]);
    }
    return { ...record, question, kind: record.kind ?? listed?.kind };
  });

  const unreferenced = linked.find(({ question, keyPoint }) => question.references.length === 0 && !keyPoint);
  if (unreferenced) throw missingReference(unreferenced, file);
  const notes = [
    ...(file?.notes ?? []),
    ...notesOn(borrowers, 'given the references of the other rows with the same question'),
    ...notesOn(unlisted, `the question is not in ${file?.name}, so only the references beside the answer are used`),
  ];
  return { records: linked, notes };
}

/**
 * People write a question's reference in only one row, so a row that has none borrows it from the rows with the same
 * text, if those agree. Rows with an id need not borrow, since references are pooled by id.
 */
function referenceFinder(records: AnswerRecord[]): (record: AnswerRecord) => string[] {
  const given = new Map<string, Map<string, string[]>>();
  for (const { questionId, questionText, references } of records) {
    if (questionId || !questionText || references.length === 0) continue;
    const sets = given.get(textKey(questionText)) ?? new Map<string, string[]>();
    given.set(textKey(questionText), sets.set(contentId('', references), references));
  }
  return ({ questionId, questionText, references }) => {
    const sets = [...(given.get(textKey(questionText))?.values() ?? [])];
    return !questionId && references.length === 0 && sets.length === 1 ? sets[0] : references;
  };
}

function lookUp(record: AnswerRecord, hasReferences: boolean, file: QuestionsFile): ListedQuestion | undefined {
  const byId = file.find(record.questionId);
  const found = byId.length > 0 ? byId : file.find(record.questionText);
  if (found.length === 1) return found[0];
  if (found.length === 0 || hasReferences) return undefined;
  throw new Refusal(
    `The question on ${lineOf(record)} could be any of ${someOf(found.map(({ id }) => id))} in ${file.name}. Name it by its id.`,
  );
}

/** The same in every file, so that a question is recognised across a training and a test set. */
function contentId(text: string, references: string[]): string {
  const content = JSON.stringify([textKey(text), references.map(textKey).sort()]);
  return sha256Of(content).slice(0, 12);
}

function missingReference(record: AnswerRecord, file?: QuestionsFile): Refusal {
  if (record.keyPoint !== undefined)
    return new Refusal(`There is no key point on ${lineOf(record)}. Fill it in, or remove the row.`);
  const label = record.questionId || record.questionText;
  if (!label)
    return new Refusal(`There is no question and no reference on ${lineOf(record)}. Fill them in, or remove the row.`);
  const remedy = file
    ? `Add it to ${file.name}, under the same id or text`
    : 'Put one in a "reference" column, or give a file of questions';
  return new Refusal(`The question "${label}" on ${lineOf(record)} has no reference. ${remedy}.`);
}
