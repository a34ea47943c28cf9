import { findAnswerFiles } from '../../answers/marked/find-answer-files';
import { describeAnswerTable, readLabelledAnswers } from '../../answers/marked/read-marked-answers';
import type { AnswerTableShape, MarkedAnswerOptions, MarkedAnswers } from '../../answers/marked/types';
import { Refusal } from '../../common/refusal';
import { type LabelledAnswer, type Mark, MARKS } from '../../grading/types';
import { writeAnswers } from './answer-files';
import type { AnswerSetPreview, AnswerSetReport } from './types';

const EXAMPLES_PER_MARK = 2;

interface AnswerFiles {
  paths: string[];
  options: MarkedAnswerOptions;
}

const markedAs = (answers: LabelledAnswer[], wanted?: Mark): LabelledAnswer[] =>
  answers.filter(({ mark }) => mark === wanted);

export function reportOn({
  answers,
  notes,
}: Pick<MarkedAnswers<LabelledAnswer>, 'answers' | 'notes'>): AnswerSetReport {
  const counts = {
    answers: answers.length,
    questions: new Set(answers.map(({ question }) => question.id)).size,
    domains: new Set(answers.map(({ domain }) => domain).filter(Boolean)).size,
    correct: markedAs(answers, 'correct').length,
    partial: markedAs(answers, 'partial').length,
    incorrect: markedAs(answers, 'incorrect').length,
  };
  return { counts, notes };
}

async function describeTables({ paths, options }: AnswerFiles): Promise<AnswerTableShape[]> {
  const { tables } = await findAnswerFiles(paths);
  return Promise.all(tables.map((path) => describeAnswerTable(path, options)));
}

export async function previewAnswers(files: AnswerFiles): Promise<AnswerSetPreview> {
  // Errors are ignored here: the full reading hits the same one and reports it.
  const tables = await describeTables(files).catch(() => []);
  const table = tables.at(0) ?? null;
  try {
    const { answers, notes, mapping, thresholds } = await readLabelledAnswers(files.paths, files.options);
    const examples = [...MARKS, undefined].flatMap((mark) => markedAs(answers, mark).slice(0, EXAMPLES_PER_MARK));
    return { report: reportOn({ answers, notes }), refusal: null, table, labels: mapping, thresholds, examples };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const labels = [...new Set(tables.flatMap(({ labels }) => labels))].map((value) => ({ value }));
    return { report: null, refusal: error.message, table, labels, thresholds: null, examples: [] };
  }
}

export async function storeAnswers(input: AnswerFiles & { folder: string }): Promise<AnswerSetReport> {
  const read = await readLabelledAnswers(input.paths, input.options);
  await writeAnswers(input.folder, read.answers);
  return reportOn(read);
}
