import { Command } from 'commander';
import { formatScore } from '../common/format-score';
import { Refusal } from '../common/refusal';
import { checkSettings } from '../common/settings';
import { countOf } from '../common/wording';
import type { AdaptationReport } from '../grading/adaptation/adapt';
import type { ObjectiveScores } from '../grading/adaptation/objectives';
import { ADAPTATION_BASE, adaptationSettings } from '../grading/settings';
import { addAnswerFlags, type AnswerFlags, loadMarkedAnswers } from './answer-flags';
import { alignColumns } from './columns';
import { terminalStore } from './model-store';
import { addStageFlags, prepareModelFile, runStage, type StageFlags } from './stage-flags';

interface AdaptFlags extends StageFlags, AnswerFlags {
  textbook?: string[];
  answers?: string[];
}

function describeAdaptation({ before, after, documents, steps, bestSteps, warmedHeads }: AdaptationReport): string {
  const row = (label: string, scores: ObjectiveScores): string[] => [
    label,
    ...[scores.wordLoss, scores.wordAccuracy, scores.sentenceLoss, scores.sentenceAccuracy].map(formatScore),
  ];
  return [
    `Trained on ${countOf(documents.training, 'document')} for ${countOf(steps, 'step')}, keeping the weights of step ${bestSteps}.`,
    `Measured on ${countOf(documents.heldOut, 'held-out document')}${warmedHeads ? ', with new heads trained first' : ''}:\n`,
    alignColumns([
      ['', 'Masked-word loss', 'Accuracy', 'Next-sentence loss', 'Accuracy'],
      row('Before', before),
      row('After', after),
    ]),
  ].join('\n');
}

async function readParagraphs(paths: string[]): Promise<string[]> {
  const { readTextbook } = await import('../grading/textbook/read-textbook');
  const texts: string[][] = [];
  for (const path of paths) {
    const { title, paragraphs, notes } = await readTextbook(path);
    console.error([`Read ${countOf(paragraphs.length, 'paragraph')} of "${title}".`, ...notes].join('\n'));
    texts.push(paragraphs.map(({ text }) => text));
  }
  return texts.flat();
}

async function run(flags: AdaptFlags): Promise<void> {
  if (!flags.textbook && !flags.answers) throw new Refusal('Give --textbook, --answers, or both.');
  const settings = checkSettings('Adaptation', adaptationSettings, flags.set);
  const output = await prepareModelFile(flags, [flags.textbook, flags.answers, flags.questions]);
  const paragraphs = await readParagraphs(flags.textbook ?? []);
  const answers = flags.answers ? (await loadMarkedAnswers(flags.answers, flags)).answers : [];

  const { adapt } = await import('../grading/adaptation/adapt');
  const { openModel } = await import('../grading/models/open-model');
  const { writeSavedModel } = await import('../grading/models/saved-model');
  const start = await openModel(flags.base, terminalStore(flags.download));
  const { model, report, notes } = await runStage(flags, (options) =>
    adapt(start, { paragraphs, answers }, settings, options),
  );
  await output.writeWith((path) => writeSavedModel(path, model.saved));
  for (const note of notes) console.error(note);
  console.log(flags.json ? JSON.stringify({ ...report, notes, settings, out: flags.out }) : describeAdaptation(report));
  console.error(`Saved ${flags.out}. Give it to "tracemark fine-tune" as --base.`);
}

export const adaptCommand = new Command('adapt')
  .description('adapt a model to a subject, by masked-word and next-sentence training')
  .option('--textbook <files...>', 'train on the paragraphs of these books')
  .option('--answers <files...>', 'train on the questions with their references and correct answers')
  .action(run);
addAnswerFlags(addStageFlags(adaptCommand, { base: ADAPTATION_BASE, out: 'adapted.safetensors' }), { marked: true });
