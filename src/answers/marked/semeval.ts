import { basename } from 'node:path';
import { DomUtils } from 'htmlparser2';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import { readWithin } from '../../tables/bytes';
import { parseMarkup } from '../../tables/markup';
import { checkEncoding, countLineBreaks, decodeMarkup } from '../../tables/text';
import { lineOf, notesOn } from '../notes';
import { bestFirst, isKeyword } from '../questions/references';
import type { AnswerRecord } from '../sheet/answer-records';

const LARGEST_FILE = 100e6;

const { getElementsByTagName: elementsNamed, textContent } = DomUtils;

/** Reads the files of SemEval-2013 Task 7, each of which holds a question with its references and labelled answers. */
export async function readSemEval(
  paths: string[],
  encoding?: string,
): Promise<{ records: AnswerRecord[]; notes: string[] }> {
  if (encoding !== undefined) checkEncoding(encoding);
  const namesDiffer = new Set(paths.map((path) => basename(path))).size === paths.length;
  const records = new Map<string | AnswerRecord, AnswerRecord>();
  const repeats: AnswerRecord[] = [];
  let keywords = 0;
  for (const path of paths) {
    const xml = decodeMarkup(await readWithin(path, LARGEST_FILE), encoding);
    const parsed = parseFile(xml.replace(/\r\n?/g, '\n'), namesDiffer ? basename(path) : path);
    keywords += parsed.keywords;
    for (const { id, record } of parsed.answers) {
      // The corpus ships each answer several times over, once for each set of labels.
      const key = id ? JSON.stringify([id, record.questionId, record.text]) : record;
      const earlier = records.get(key);
      if (earlier && earlier.label !== record.label) {
        throw new Refusal(
          `The same answer is "${earlier.label}" on ${lineOf(earlier)} and "${record.label}" on ${lineOf(record)}. Give only one version of the corpus, the 5-way one if you have it.`,
        );
      }
      if (earlier) repeats.push(record);
      else records.set(key, record);
    }
  }
  const notes = notesOn(repeats, 'left out, because an answer with the same id was read before');
  if (keywords > 0)
    notes.push(`Left out ${countOf(keywords, 'KEYWORD reference')}, because a keyword is not a whole reference.`);
  const coarse = new Set([...records.values()].filter(({ label }) => label === 'incorrect').map(({ file }) => file));
  if (coarse.size > 0) {
    notes.push(
      `Warning: ${countOf(coarse.size, 'file has', 'files have')} SemEval's 2-way or 3-way labels, whose "incorrect" includes partially correct answers. Use the 5-way files if you have them.`,
    );
  }
  return { records: [...records.values()], notes };
}

/** Finds the line of an offset. It counts from the offset last asked for, which is quick as answers come in order. */
function lineFinder(text: string): (index: number | null) => number {
  let last = 0;
  let line = 1;
  return (given) => {
    const index = given ?? 0;
    line += index < last ? -countLineBreaks(text.slice(index, last)) : countLineBreaks(text.slice(last, index));
    last = index;
    return line;
  };
}

function parseFile(xml: string, file: string): { answers: { id?: string; record: AnswerRecord }[]; keywords: number } {
  const document = parseMarkup(xml, file, { xmlMode: true, withStartIndices: true, withEndIndices: true });
  const questions = elementsNamed('question', document);
  if (elementsNamed('studentAnswer', questions).length === 0) {
    throw new Refusal(`${file} is not in SemEval's format: it has no <question> with a <studentAnswer>.`);
  }
  const lineAt = lineFinder(xml);
  // The parser accepts a missing end tag, which would hide a truncated file or an answer that swallows the next.
  for (const { name, children, startIndex, endIndex } of DomUtils.findAll(() => true, questions).reverse()) {
    const source = xml.slice(startIndex ?? 0, (endIndex ?? 0) + 1);
    if (children.length === 0 || /<\/([^\s<>]+)\s*>$/.exec(source)?.[1] === name) continue;
    throw new Refusal(`${file} is damaged or incomplete: the <${name}> on line ${lineAt(startIndex)} never closes.`);
  }

  let keywords = 0;
  const answers = questions.flatMap((question) => {
    const graded = elementsNamed('referenceAnswer', question).map((reference) => ({
      text: textContent(reference),
      category: reference.attribs.category ?? '',
    }));
    keywords += graded.filter(isKeyword).length;
    const shared = {
      file,
      questionId: question.attribs.id ?? '',
      questionText: textContent(elementsNamed('questionText', question)).trim(),
      references: bestFirst(graded),
      domain: question.attribs.module ?? '',
    };
    return elementsNamed('studentAnswer', question).map((answer) => ({
      id: answer.attribs.id,
      record: {
        ...shared,
        line: lineAt(answer.startIndex),
        text: textContent(answer).trim(),
        label: answer.attribs.accuracy?.trim() ?? '',
      },
    }));
  });
  return { answers, keywords };
}
