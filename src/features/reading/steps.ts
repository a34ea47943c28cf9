// One call to the reading worker, and the storing of what it returns.
import type { Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { readingWorker } from '../graders/reading-worker';
import { ReadingWithEarlier } from './earlier-reading';
import { editCountsIn } from './edit-counts';
import type { ReadingGraders } from './graders';
import { isRead, type QuestionReading } from './question-reading';
import { judgementsIn } from './store';

const tasks = tasksIn<typeof import('./tasks')>('reading/tasks');

/** The worker judges as many of these as it can in a slice. */
const TEXTS_SENT = 512;

export class ReadingSteps {
  /** The key of the grader that the worker last opened. */
  openGrader?: string;

  constructor(private readonly services: Services) {}

  /**
   * Returns how many judgements it made. The texts are queried just before they are sent: a worker that was restarted
   * to forget a student must not get older ones.
   */
  async take(questionId: number, graders: ReadingGraders): Promise<number> {
    const { workspace } = this.services;
    const reading = new ReadingWithEarlier(workspace, questionId, graders)
      .readings()
      .find((each) => !isRead(each.backlog()));
    if (!reading) return 0;
    const { id } = reading.texts;
    const revision = editCountsIn(workspace).revisionOf(id);
    let judged = 0;
    if (reading.needsLanguages) await this.detectLanguages(reading, graders);
    else judged = await this.judge(reading);
    // An answer may have been deleted or changed while it was being read.
    if (revision !== editCountsIn(workspace).revisionOf(id)) judgementsIn(workspace).prune(id);
    return judged;
  }

  /** Only a new process is sure to give a model's memory back. */
  releaseGrader(): void {
    if (this.openGrader) void readingWorker(this.services).restart();
    this.openGrader = undefined;
  }

  private async detectLanguages(reading: QuestionReading, { current, multilingual }: ReadingGraders): Promise<void> {
    const { id, whole, distinct } = reading.texts;
    const readability = await readingWorker(this.services).call(tasks.detectLanguages, {
      question: whole.question,
      texts: distinct.map(({ text }) => text),
      languages: current.languages,
      multilingualLanguages: multilingual?.languages,
    });
    judgementsIn(this.services.workspace).addReadability(id, reading.readabilityKeys, readability);
  }

  private async judge(reading: QuestionReading): Promise<number> {
    const { workspace } = this.services;
    const batches = reading.unreadBatches();
    const batch = batches.find(({ grader }) => grader.key === this.openGrader) ?? batches.at(0);
    if (!batch) return 0;
    const { grader, criterion, texts } = batch;
    if (grader.key !== this.openGrader) this.releaseGrader();
    this.openGrader = grader.key;
    const judgements = await readingWorker(this.services).call(tasks.judgeSlice, {
      graderFile: grader.graderFile,
      modelsFolder: workspace.modelsFolder,
      question: criterion.question,
      texts: texts.slice(0, TEXTS_SENT).map(({ text }) => text),
    });
    const keys = { grader: grader.key, criterion: criterion.key };
    const rows = judgements.map((judgement, index) => ({ ...keys, answer: texts[index].key, judgement }));
    judgementsIn(workspace).add(reading.texts.id, rows, reading.graderKeys);
    return rows.length;
  }
}
