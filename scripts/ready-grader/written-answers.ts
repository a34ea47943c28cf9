// Answers with key points, in twelve subjects and several languages. A language model wrote and labelled them.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Mark } from '../../src/grading/types';
import type { Example } from './example';

const FOLDER = join(import.meta.dirname, 'written');

interface WrittenQuestion {
  question: string;
  /** A piece for each key point. */
  reference: string[];
  points: string[];
  misconception: string;
  /** `made` and `misconception` give the sentence that states each, counted from 1, or 0. */
  answers: { language: string; sentences: string[]; mark: Mark; made: number[]; misconception: number }[];
}

function examplesOf(written: WrittenQuestion, id: string, domain: string): Example[] {
  const { question: text, reference, points, misconception } = written;
  return written.answers.flatMap(({ language, sentences, mark, made, misconception: mistakenIn }): Example[] => {
    const shared = { source: 'written', domain, language, text: sentences.join(' ') };
    const against = (point: string, index: number, sentence: number, kind: string): Example => ({
      ...shared,
      kind,
      question: { id: `${id}/${index}`, text, references: [point], isKeyPoint: true },
      mark: sentence > 0 ? 'correct' : 'incorrect',
      evidence: sentences[sentence - 1],
    });
    return [
      {
        ...shared,
        kind: 'written',
        question: { id, text, references: [reference.join(' ')] },
        mark,
        wordsSaid: reference.flatMap((piece, index) =>
          piece
            .trim()
            .split(/\s+/)
            .map(() => made[index] > 0),
        ),
      },
      ...points.map((point, index) => against(point, index, made[index], 'key point')),
      against(misconception, points.length, mistakenIn, 'misconception'),
    ];
  });
}

/** Each answer against its reference, against each key point, and against a misconception. */
export function writtenExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => {
      const domain = basename(file, '.json');
      const questions: WrittenQuestion[] = JSON.parse(readFileSync(join(FOLDER, file), 'utf8'));
      return questions.flatMap((question, index) => examplesOf(question, `${domain}/${index}`, domain));
    });
}
