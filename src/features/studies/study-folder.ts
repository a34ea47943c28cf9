import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import { replaceFile } from '../../common/write-whole';
import type { DataKind, DataKinds } from '../../studies/data-hash';
import { upgradeArms } from '../../studies/first-release';
import { distinctRuns, recordSchema, type RunRecord } from '../../studies/runs';
import { parsedAs, type Study, studySchema } from '../../studies/study';
import { type Recorded, recordedSchema } from '../../studies/study-file';
import { flushFolder, removeFolder } from '../../workspace/folders';
import { readAnswerSet, readLabelledSet, writeAnswers } from '../answer-sets/answer-files';
import { readStoredLog, writeLog } from '../datasets/log-files';

const STUDY_FILE = 'study.json';
const RECORD_FILE = 'result.json';
const PARAGRAPHS_FILE = 'paragraphs.json';
const RECORDED_FILE = 'recorded.json';

interface Storage<Data> {
  write(folder: string, data: Data): Promise<void>;
  read(folder: string): Promise<Data>;
}

export const dataStorage: { [Kind in DataKind]: Storage<DataKinds[Kind]> } = {
  log: { write: writeLog, read: readStoredLog },
  answers: { write: writeAnswers, read: readAnswerSet },
  labelled: { write: writeAnswers, read: readLabelledSet },
  textbook: {
    write: (folder, paragraphs) => writeFile(join(folder, PARAGRAPHS_FILE), JSON.stringify(paragraphs)),
    read: async (folder) => JSON.parse(await readFile(join(folder, PARAGRAPHS_FILE), 'utf8')),
  },
};

/** Other names are skipped, since file managers leave files of their own. */
const keysIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((name) => /^[0-9a-f]{32}$/.test(name));

function readJson<Output>(file: string, schema: z.ZodType<Output>): Output {
  try {
    return parsedAs(file, schema, JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${file} is missing or damaged.`);
  }
}

/**
 * A study with its data and finished runs, the same in the workspace and on a cluster. Each process writes only its
 * own run's files, and they appear whole or not at all, so nothing needs a lock.
 */
export class StudyFolder {
  constructor(readonly path: string) {}

  read(): Study {
    const study = readJson(join(this.path, STUDY_FILE), studySchema);
    return upgradeArms(study, study.versions);
  }

  async write(study: Study): Promise<void> {
    await mkdir(this.path, { recursive: true });
    await replaceFile(join(this.path, STUDY_FILE), JSON.stringify(study));
  }

  /** If the study is a rerun, the scores that it is checked against. */
  recorded(): Recorded | undefined {
    const file = join(this.path, RECORDED_FILE);
    return existsSync(file) ? readJson(file, recordedSchema) : undefined;
  }

  writeRecorded(recorded: Recorded): Promise<void> {
    return replaceFile(join(this.path, RECORDED_FILE), JSON.stringify(recorded));
  }

  dataFolder(hash: string): string {
    return join(this.path, 'data', hash);
  }

  readData<Kind extends DataKind>(kind: Kind, hash: string): Promise<DataKinds[Kind]> {
    return dataStorage[kind].read(this.dataFolder(hash));
  }

  addData<Kind extends DataKind>(kind: Kind, hash: string, data: DataKinds[Kind]): Promise<void> {
    return this.addFolder(this.dataFolder(hash), (folder) => dataStorage[kind].write(folder, data));
  }

  runFolder(key: string): string {
    return join(this.path, 'runs', key);
  }

  /** What a run needs in order to resume. */
  checkpointFolder(key: string): string {
    return join(this.path, 'checkpoints', key);
  }

  /** What a grader with these weights has made of the study's answers. It can be deleted. */
  judgementsFolder(identity: string): string {
    return join(this.path, 'judgements', sha256Of(identity).slice(0, 32));
  }

  finishedKeys(): Set<string> {
    return new Set(keysIn(join(this.path, 'runs')));
  }

  record(key: string): RunRecord {
    return readJson(join(this.runFolder(key), RECORD_FILE), recordSchema);
  }

  records(): Map<string, RunRecord> {
    return new Map([...this.finishedKeys()].map((key) => [key, this.record(key)]));
  }

  replaceRecord(key: string, record: RunRecord): Promise<void> {
    return replaceFile(join(this.runFolder(key), RECORD_FILE), JSON.stringify(record));
  }

  /** `fill` writes the run's other files. */
  async finish(key: string, fill: (folder: string) => Promise<RunRecord>): Promise<void> {
    await this.addFolder(this.runFolder(key), async (folder) =>
      writeFile(join(folder, RECORD_FILE), JSON.stringify(await fill(folder))),
    );
    await Promise.all([this.clearFailure(key), removeFolder(this.checkpointFolder(key))]);
  }

  /** Takes those of the study's runs that the other folder has finished. */
  async reuseRuns(study: Study, from: StudyFolder): Promise<void> {
    const finished = from.finishedKeys();
    for (const { key } of distinctRuns(study).filter((run) => finished.has(run.key))) {
      await this.addFolder(this.runFolder(key), async (folder) => {
        // Refuses a run whose record is damaged.
        from.record(key);
        await mkdir(join(this.path, 'reused', key), { recursive: true });
        await cp(from.runFolder(key), folder, { recursive: true });
      });
    }
  }

  /** Forgets the runs that came from another folder, since a rerun that kept them would check nothing. */
  async dropReusedRuns(): Promise<void> {
    for (const key of keysIn(join(this.path, 'reused'))) await removeFolder(this.runFolder(key));
    await removeFolder(join(this.path, 'reused'));
  }

  /** Why each run failed when it was last tried. */
  failures(): Map<string, string> {
    return new Map(
      keysIn(join(this.path, 'failures')).map((key) => [key, readFileSync(this.failureFile(key), 'utf8')]),
    );
  }

  async fail(key: string, reason: string): Promise<void> {
    await mkdir(dirname(this.failureFile(key)), { recursive: true });
    await writeFile(this.failureFile(key), reason);
  }

  clearFailure(key: string): Promise<void> {
    return rm(this.failureFile(key), { force: true });
  }

  /** Forgets the work of unfinished runs. */
  dropCheckpoints(): Promise<void> {
    return removeFolder(join(this.path, 'checkpoints'));
  }

  /** Adds a folder whole. One that is already there stays: its name is a hash, so its content is the same. */
  async addFolder(target: string, fill: (folder: string) => Promise<void>): Promise<void> {
    if (existsSync(target)) return;
    const staging = join(this.path, 'checkpoints', randomUUID());
    try {
      await mkdir(staging, { recursive: true });
      await fill(staging);
      await flushFolder(staging);
      await mkdir(dirname(target), { recursive: true });
      if (!existsSync(target)) await rename(staging, target);
    } finally {
      await removeFolder(staging);
    }
  }

  private failureFile(key: string): string {
    return join(this.path, 'failures', key);
  }
}
