import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { Refusal } from '../common/refusal';
import type { ModelStore } from '../grading/models/open-model';
import type { GraderFlags } from '../library/choose-grader';
import type { Models } from '../library/json-lines';
import { terminalStore } from './model-store';
import { standardOutput } from './output/standard-output';
import { addRunFlags, loadModel, type RunFlags } from './saved-model';

async function answer(flags: RunFlags & GraderFlags): Promise<void> {
  const tracesKnowledge = (flags.run ?? flags.model) !== undefined;
  if (!tracesKnowledge && flags.grader === undefined)
    throw new Refusal('Say what to open: a tracing model with --model or --run, a grader with --grader, or both.');
  const { answerLines } = await import('../library/json-lines');
  const models: Models = {};
  try {
    if (tracesKnowledge) {
      const { tracerOf } = await import('../library/tracer');
      models.tracer = await tracerOf(await loadModel(flags, 'Predicting with'));
    }
    if (flags.grader !== undefined) {
      const { openGrader } = await import('../library/grader');
      models.grader = await openGrader(flags.grader, storeFor(flags), flags.download);
    }
    await pipeline(answerLines(process.stdin, models), standardOutput, { end: false });
  } finally {
    await models.tracer?.release();
    await models.grader?.release();
  }
}

/** Standard input holds the requests, so nobody can be asked about a download. */
function storeFor({ download }: GraderFlags): ModelStore {
  const store = terminalStore(true);
  const refuse: ModelStore['download'] = async ({ name }) => {
    throw new Refusal(`${name} has not been downloaded. Add --download to fetch it from Hugging Face.`);
  };
  return download ? store : { ...store, download: refuse };
}

export const stdioCommand = new Command('stdio')
  .description("answer the library's calls as JSON lines, from standard input to standard output")
  .option('--grader <model>', 'a grader\'s name, as for "tracemark grade", or a fine-tuned grader\'s file')
  .option('--download', 'agree to downloading the grader')
  .action(answer);
addRunFlags(stdioCommand);
