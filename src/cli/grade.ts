import { Command } from 'commander';
import { countOf } from '../common/words';
import { READY, WORD_OVERLAP } from '../grading/models/bases';
import { csvLines } from '../tables/write-csv';
import { addAnswerFlags, type AnswerFlags, loadAnswerSheet } from './answer-flags';
import { terminalStore } from './model-store';
import { withProgress } from './progress';

interface GradeFlags extends AnswerFlags {
  grader?: string;
  download?: boolean;
  device?: string;
}

async function grade(path: string, flags: GradeFlags): Promise<void> {
  const { rows } = await loadAnswerSheet(path, flags);
  const { Grader } = await import('../grading/grader/grader');
  const { missingBase, openModel } = await import('../grading/models/open-model');
  const store = terminalStore(flags.download);
  const fallsBack = !flags.grader && !flags.download && (await missingBase(READY, store.cacheFolder));
  const model = await openModel(flags.grader ?? (fallsBack ? WORD_OVERLAP : READY), store);
  const grader = await Grader.open(model, flags.device);
  try {
    console.error(`Grading with ${grader.name}${model.saved.base ? `, built on ${model.saved.base.name}` : ''}.`);
    if (fallsBack) console.error('Add --download to fetch a far better grader from Hugging Face, once.');
    const warning = await grader.languageWarning(rows);
    if (warning) console.error(`Warning: ${warning}`);

    const suggestions = await withProgress(({ signal, show }) =>
      grader.suggest(rows, { signal, onProgress: (fraction) => show(fraction, 'reading') }),
    );
    const long = rows.flatMap(({ student }, index) =>
      suggestions[index].tooLong ? [student || `answer ${index + 1}`] : [],
    );
    if (long.length > 0) {
      console.error(
        `Too long to judge whole, and so never suggested as correct: ${countOf(long.length, 'answer')} (${long.join(', ')}).`,
      );
    }
    const lines = rows.map(({ student, questionLabel, text, status }, index) => {
      const { mark, confidence } = suggestions[index];
      return [student, questionLabel, text, status, mark, Number(confidence.toFixed(4))];
    });
    process.stdout.write(csvLines([['student', 'question', 'answer', 'status', 'suggestion', 'confidence'], ...lines]));
  } finally {
    await grader.release();
  }
}

export const gradeCommand = new Command('grade')
  .description('suggest a mark for each answer, as CSV; rows with a mark inform the rest')
  .argument('<file>', 'a table with one row per answer')
  .option(
    '--grader <model>',
    `a fine-tuned model's file, "${READY}" or "${WORD_OVERLAP}" (default: ${READY}, once downloaded)`,
  )
  .option('--download', "agree to downloading the grader's base")
  .option('--device <name>', 'cpu or auto; see "tracemark devices"')
  .action(grade);
addAnswerFlags(gradeCommand, { marked: false });
