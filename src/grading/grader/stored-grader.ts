// Keeps a grader's judgements in a folder, so that the runs of a study read each answer once between them.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { groupBy } from '../../common/group-by';
import { sha256Of } from '../../common/hash';
import { Random } from '../../common/random';
import { replaceFile } from '../../common/write-whole';
import { inGroupsOf } from '../../engine/batching';
import type { Answer } from '../types';
import type { Grader, Judgement } from './grader';

/** So that a pause loses little. */
const ANSWERS_PER_FILE = 64;

/** By the hash of the answer's text. */
type Judgements = Map<string, Judgement>;

/** A file that is damaged or half written is skipped, and its answers are judged again. */
async function readJudgements(folder: string): Promise<Judgements> {
  const read = async (name: string): Promise<[string, Judgement][]> => [
    ...deserialize(await readFile(join(folder, name))),
  ];
  const files = await Promise.all((await readdir(folder)).map((name) => read(name).catch(() => [])));
  return new Map(files.flat());
}

/** Processes may share the folder without a lock, since each only adds files of its own. */
export class StoredGrader implements Grader {
  private opened?: Grader;

  /** @param open Is called only if an answer has yet to be judged. */
  constructor(
    private readonly folder: string,
    private readonly open: () => Promise<Grader>,
  ) {}

  async judge(answers: readonly Answer[], onProgress?: (fraction: number) => void): Promise<Judgement[]> {
    const byQuestion = groupBy(answers, ({ question }) => JSON.stringify([question.text, question.references]));
    const judged = new Map<Answer, Judgement>();
    // Runs that go side by side take the questions in different orders, and so share the work.
    for (const [question, toQuestion] of new Random(randomUUID()).shuffled(byQuestion)) {
      const folder = join(this.folder, sha256Of(question).slice(0, 32));
      await mkdir(folder, { recursive: true });
      const known = await readJudgements(folder);
      const unread = toQuestion.filter(({ text }) => !known.has(sha256Of(text)));
      for (const [done, group] of inGroupsOf(ANSWERS_PER_FILE, unread).entries()) {
        onProgress?.((judged.size + done * ANSWERS_PER_FILE) / answers.length);
        for (const [key, judgement] of await this.judgeInto(folder, group)) known.set(key, judgement);
      }
      for (const answer of toQuestion) judged.set(answer, known.get(sha256Of(answer.text)) as Judgement);
    }
    return answers.map((answer) => judged.get(answer) as Judgement);
  }

  async release(): Promise<void> {
    await this.opened?.release?.();
  }

  private async judgeInto(folder: string, answers: Answer[]): Promise<Judgements> {
    this.opened ??= await this.open();
    const judgements = await this.opened.judge(answers);
    const byText = new Map(answers.map(({ text }, index) => [sha256Of(text), judgements[index]]));
    await replaceFile(join(folder, randomUUID()), serialize(byText));
    return byText;
  }
}
