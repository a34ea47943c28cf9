import { Command } from 'commander';
import { checkSettings } from '../common/settings';
import { countOf } from '../common/wording';
import { fineTuningSettings } from '../grading/settings';
import { MARKS } from '../grading/types';
import { addAnswerFlags, type AnswerFlags, loadMarkedAnswers } from './answer-flags';
import { describeBreakdown } from './describe-breakdown';
import { describeEvaluation } from './describe-evaluation';
import { terminalStore } from './model-store';
import { addStageFlags, prepareModelFile, runStage, type StageFlags } from './stage-flags';

async function run(
  paths: string[],
  flags: StageFlags & AnswerFlags & { test?: string[]; breakdown?: boolean },
): Promise<void> {
  const settings = checkSettings('Fine-tuning', fineTuningSettings, flags.set);
  const output = await prepareModelFile(flags, [paths, flags.test, flags.questions]);
  const { answers } = await loadMarkedAnswers(paths, flags);
  const testAnswers = flags.test && (await loadMarkedAnswers(flags.test, flags)).answers;

  const { fineTune } = await import('../grading/fine-tune');
  const { openModel } = await import('../grading/models/open-model');
  const { writeSavedModel } = await import('../grading/models/saved-model');
  const { testModel, splitForComparison } = await import('../grading/train-grader');
  const { training, heldOut } = testAnswers ? { training: answers, heldOut: testAnswers } : splitForComparison(answers);
  if (!testAnswers) console.error(`With no --test, ${countOf(heldOut.length, 'answer')} are held out to test on.`);
  const start = await openModel(flags.base, terminalStore(flags.download));

  const { losses, notes, evaluation, suggestions } = await runStage(flags, async (options) => {
    const { model, losses, notes } = await fineTune(start, training, settings, options);
    await output.writeWith((path) => writeSavedModel(path, model.saved));
    return { losses, notes, ...(await testModel(model, heldOut, options)) };
  });
  for (const note of notes) console.error(note);
  const { breakDown } = await import('../breakdown/break-down');
  const { gradedByMarks, gradingCases } = await import('../breakdown/grading-cases');
  const breakdown =
    flags.breakdown && (await breakDown(gradingCases(gradedByMarks({ training, heldOut, suggestions }), MARKS)));
  console.log(
    flags.json
      ? JSON.stringify({ ...evaluation, losses, notes, settings, out: flags.out, breakdown })
      : describeEvaluation(evaluation) + (breakdown ? `\n\n${describeBreakdown(breakdown, true)}` : ''),
  );
  console.error(`Saved ${flags.out}. Give it to "tracemark grade" as --grader.`);
}

export const fineTuneCommand = new Command('fine-tune')
  .description('train a grader on marked answers, and test it')
  .argument('<files...>', 'the marked answers: tables, or SemEval XML files or folders')
  .option('--test <files...>', 'test on these answers (default: a fifth of the others, held out)')
  .option('--breakdown', 'also show where it fails: by group, question, length and rarity')
  .action(run);
addAnswerFlags(
  addStageFlags(fineTuneCommand, { base: 'sentence-transformers/all-MiniLM-L6-v2', out: 'grader.safetensors' }),
  { marked: true },
);
