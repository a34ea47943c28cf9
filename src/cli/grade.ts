import { Command } from 'commander';
import type { SheetRow } from '../answers/sheet/answer-rows';
import { countOf } from '../common/wording';
import type { RowSuggestion } from '../grading/grader/suggest-key-points';
import { READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from '../grading/models/bases';
import { chooseGrader, type GraderFlags } from '../library/choose-grader';
import { csvLines } from '../tables/write-csv';
import { addAnswerFlags, type AnswerFlags, loadAnswerSheet } from './answer-flags';
import { terminalStore } from './model-store';
import { standardOutput } from './output/standard-output';
import { withProgress } from './progress';

const COLUMNS = ['student', 'question', 'answer', 'status', 'suggestion', 'confidence'];
const KEY_POINT_COLUMNS = ['key_point', 'sentence'];
const RULE_COLUMNS = ['kind', 'reason'];

interface GradeFlags extends AnswerFlags, GraderFlags {
  device?: string;
  allAttempts?: boolean;
  rules: boolean;
}

/** An answer that no grader at hand can read is left out. */
async function suggestByGrader(graded: SheetRow[], flags: GradeFlags): Promise<Map<SheetRow, RowSuggestion>> {
  const { withSuggester } = await import('../grading/grader/suggester');
  const { suggestWithKeyPoints } = await import('../grading/grader/suggest-key-points');
  const { openModel } = await import('../grading/models/open-model');
  const { routeOtherLanguages } = await import('../library/other-languages');
  const store = terminalStore(flags.download);
  const { name, hint } = await chooseGrader(flags, store);
  const model = await openModel(name, store);
  return withSuggester(model, flags.device, async (suggester) => {
    console.error(`Grading with ${model.name}${model.saved.base ? `, built on ${model.saved.base.name}` : ''}.`);
    if (hint) console.error(hint);
    const unreadable = await routeOtherLanguages(suggester, graded, { store, mayDownload: flags.download });

    const suggestions = await withProgress(({ signal, show }) =>
      suggestWithKeyPoints(suggester, graded, { signal, onProgress: (fraction) => show(fraction, 'reading') }),
    );
    return new Map(graded.flatMap((row, index) => (unreadable.has(row) ? [] : [[row, suggestions[index]]])));
  });
}

async function grade(paths: string[], flags: GradeFlags): Promise<void> {
  const sheet = await loadAnswerSheet(paths, flags);
  const { rows, hasKeyPoints } = sheet;
  // A student who was absent, was not asked or handed in a file has not answered wrongly, so there is nothing to suggest.
  const graded = rows.filter(
    ({ status, mark, question }) =>
      (mark || status === 'answered' || status === 'blank') && question.references.length > 0,
  );
  const { describeRulings, ruleOnClosed } = await import('../library/grade-by-rule');
  const ruled = ruleOnClosed(flags.rules ? graded : [], sheet);
  const hasRulings = ruled.size > 0;
  if (hasRulings) console.error(describeRulings(ruled));
  const written = graded.filter((row) => !ruled.has(row));
  const suggested =
    hasRulings && written.length === 0 ? new Map<SheetRow, RowSuggestion>() : await suggestByGrader(written, flags);

  const tooLong = rows.flatMap((row, index) =>
    suggested.get(row)?.tooLong ? [row.student || `answer ${index + 1}`] : [],
  );
  if (tooLong.length > 0) {
    console.error(
      `Too long to judge whole, and so never suggested as correct: ${countOf(tooLong.length, 'answer')} (${tooLong.join(', ')}).`,
    );
  }
  const kinds = new Map(graded.map((row) => [row.question.id, ruled.get(row)?.kind ?? 'written']));
  const lines = rows.map((row) => {
    const ruling = ruled.get(row);
    const suggestion = ruling?.mark ? { mark: ruling.mark, confidence: 1 } : suggested.get(row);
    const advice = suggestion ? [suggestion.mark, Number(suggestion.confidence.toFixed(4))] : [null, null];
    const keyPoint = [
      row.question.isKeyPoint ? row.question.references[0] : null,
      suggested.get(row)?.sentence ?? null,
    ];
    const byRule = [kinds.get(row.question.id) ?? null, ruling?.reason ?? null];
    const added = [...(hasKeyPoints ? keyPoint : []), ...(hasRulings ? byRule : [])];
    return [row.student, row.questionLabel, row.text, row.status, ...advice, ...added];
  });
  const header = [...COLUMNS, ...(hasKeyPoints ? KEY_POINT_COLUMNS : []), ...(hasRulings ? RULE_COLUMNS : [])];
  standardOutput.write(csvLines([header, ...lines]));
}

export const gradeCommand = new Command('grade')
  .description('suggest a mark for each answer or key point, as CSV; rows with a mark inform the rest')
  .argument('<files...>', "one assignment's answers, from an LMS, a form or a spreadsheet, with any roster")
  .option('--all-attempts', 'in a table with one row per answer, also grade the attempts that a later one replaced')
  .option(
    '--grader <model>',
    `${READY}, ${READY_SMALL}, ${READY_MULTILINGUAL}, ${WORD_OVERLAP} or a fine-tuned model's file (default: the best that is downloaded)`,
  )
  .option('--no-rules', 'give every answer to the grader, also those to choices, numbers, expressions and terms')
  .option('--download', `agree to downloading the grader (without --grader: ${READY})`)
  .option('--device <name>', 'cpu (the default), gpu, cuda or auto; see "tracemark devices"')
  .action(grade);
addAnswerFlags(gradeCommand, { marked: false });
