import { resolve } from 'node:path';
import type { Api, ImportTarget, KeyPoint, MergeChoices } from '../../src/api/types';
import { classesIn } from '../../src/features/classes/store';
import type { Workspace } from '../../src/workspace/workspace';
import { openImportHere } from './api';

export const quizFile = (name: string) => resolve('test/fixtures/quiz', `energy-${name}.csv`);

export const SELECTION_RUBRIC: KeyPoint[] = [
  { id: 'mutation', text: 'A random mutation makes some bacteria resistant.', points: 2, key: 'q' },
  { id: 'survive', text: 'The resistant bacteria survive and reproduce.', points: 2, key: 'w' },
  { id: 'inherit', text: 'They pass on the resistance gene.', points: 2, key: 't' },
  { id: 'wish', text: 'Bacteria mutate because they want to.', points: -1, key: 'd', comment: 'Mutations are random.' },
];

export interface Opened {
  api: Api;
  services: { workspace: Workspace };
}

/** Without a target, the files go where the preview suggests. */
export async function importQuiz(
  { api, services: { workspace } }: Opened,
  paths: string[],
  target?: ImportTarget,
  choices?: MergeChoices,
) {
  const importId = await openImportHere(workspace, paths);
  const preview = await api.classImports.preview({ importId, target, choices });
  const stored = await api.classImports.store({ importId, ...preview.target, choices });
  return { preview, ...classesIn(workspace).assignment(stored.assignmentId!) };
}

/** The energy quiz of 9A and 9B, with a rubric, settings, policies and a comment. */
export async function setUpEnergyQuiz(opened: Opened) {
  const { api, services } = opened;
  const { id, questions } = await importQuiz(opened, [quizFile('quiz-9A-9B'), quizFile('questions')]);
  const [, , speed, gametes, equation, , spoon, selection] = questions;
  await api.questions.update({ id: speed.id, kind: { name: 'number', tolerance: 2, unitCredit: 0.5 } });
  await api.questions.update({ id: gametes.id, rightOrWrong: true, bonus: true });
  await api.questions.update({ id: equation.id, voided: 'dropped' });
  await api.questions.update({ id: selection.id, rubric: SELECTION_RUBRIC });
  const classes = classesIn(services.workspace);
  const answerIds = classes
    .answers(spoon.id)
    .slice(0, 2)
    .map((answer) => answer.id);
  await api.comments.add({ answerIds, text: 'Say which way the heat flows.' });
  return classes.assignment(id);
}
