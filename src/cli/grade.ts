import { Command } from 'commander';
import { countOf } from '../common/wording';
import { READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from '../grading/models/bases';
import { csvLines } from '../tables/write-csv';
import { addAnswerFlags, type AnswerFlags, loadAnswerSheet } from './answer-flags';
import { chooseGrader, type GraderFlags } from './choose-grader';
import { terminalStore } from './model-store';
import { standardOutput } from './output/standard-output';
import { withProgress } from './progress';

const COLUMNS = ['student', 'question', 'answer', 'status', 'suggestion', 'confidence'];
const KEY_POINT_COLUMNS = ['key_point', 'sentence'];

interface GradeFlags extends AnswerFlags, GraderFlags {
  device?: string;
  allAttempts?: boolean;
}

async function grade(paths: string[], flags: GradeFlags): Promise<void> {
  const { rows, hasKeyPoints } = await loadAnswerSheet(paths, flags);
  // A student who was absent, was not asked or handed in a file has not answered wrongly, so there is nothing to suggest.
  const graded = rows.filter(
    ({ status, mark, question }) =>
      (mark || status === 'answered' || status === 'blank') && question.references.length > 0,
  );
  const { withSuggester } = await import('../grading/grader/suggester');
  const { suggestWithKeyPoints } = await import('../grading/grader/suggest-key-points');
  const { openModel } = await import('../grading/models/open-model');
  const { routeOtherLanguages } = await import('./other-languages');
  const store = terminalStore(flags.download);
  const { name, hint } = await chooseGrader(flags, store);
  const model = await openModel(name, store);
  const suggested = await withSuggester(model, flags.device, async (suggester) => {
    console.error(`Grading with ${model.name}${model.saved.base ? `, built on ${model.saved.base.name}` : ''}.`);
    if (hint) console.error(hint);
    const unreadable = await routeOtherLanguages(suggester, graded, { store, mayDownload: flags.download });

    const suggestions = await withProgress(({ signal, show }) =>
      suggestWithKeyPoints(suggester, graded, { signal, onProgress: (fraction) => show(fraction, 'reading') }),
    );
    return new Map(graded.map((row, index) => [row, unreadable.has(row) ? undefined : suggestions[index]]));
  });

  const tooLong = rows.flatMap((row, index) =>
    suggested.get(row)?.tooLong ? [row.student || `answer ${index + 1}`] : [],
  );
  if (tooLong.length > 0) {
    console.error(
      `Too long to judge whole, and so never suggested as correct: ${countOf(tooLong.length, 'answer')} (${tooLong.join(', ')}).`,
    );
  }
  const lines = rows.map((row) => {
    const suggestion = suggested.get(row);
    const advice = suggestion ? [suggestion.mark, Number(suggestion.confidence.toFixed(4))] : [null, null];
    const keyPoint = [row.question.isKeyPoint ? row.question.references[0] : null, suggestion?.sentence ?? null];
    return [row.student, row.questionLabel, row.text, row.status, ...advice, ...(hasKeyPoints ? keyPoint : [])];
  });
  standardOutput.write(csvLines([[...COLUMNS, ...(hasKeyPoints ? KEY_POINT_COLUMNS : [])], ...lines]));
}

export const gradeCommand = new Command('grade')
  .description('suggest a mark for each answer or key point, as CSV; rows with a mark inform the rest')
  .argument('<files...>', "one assignment's answers, from an LMS, a form or a spreadsheet, with any roster")
  .option('--all-attempts', 'in a table with one row per answer, also grade the attempts that a later one replaced')
  .option(
    '--grader <model>',
    `${READY}, ${READY_SMALL}, ${READY_MULTILINGUAL}, ${WORD_OVERLAP} or a fine-tuned model's file (default: the best that is downloaded)`,
  )
  .option('--download', `agree to downloading the grader (without --grader: ${READY})`)
  .option('--device <name>', 'cpu (the default), gpu, cuda or auto; see "tracemark devices"')
  .action(grade);
addAnswerFlags(gradeCommand, { marked: false });
