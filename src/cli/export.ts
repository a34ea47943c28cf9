import { Command, Option } from 'commander';
import { modelsFolder } from '../workspace/default-folder';
import { GRADING_MODEL, TRACING_MODEL } from './output/file-kinds';
import { prepareOutput } from './output/output-file';
import { addRunFlags, loadModel, type RunFlags } from './saved-model';

async function exportTracer(path: string, flags: RunFlags): Promise<void> {
  const output = await prepareOutput(path, TRACING_MODEL, [flags.model]);
  const { exportModel } = await import('../tracing/trained-model');
  const { findProtocol } = await import('../tracing/protocols');
  const model = await loadModel(flags, 'Exporting');
  await output.write(exportModel(model));
  const { name, chunkLength, slides } = findProtocol(model.protocol);
  if (chunkLength === Infinity || slides) return;
  console.error(
    `Under the ${name} protocol, a student's history starts afresh every ${chunkLength} responses. For a model to put to use, train with --protocol strict.`,
  );
}

async function exportFineTuned(path: string, grader: string): Promise<void> {
  const output = await prepareOutput(path, GRADING_MODEL, [grader]);
  const { exportGrader } = await import('../grading/models/export-grader');
  await output.writeWith((temporary) => exportGrader(grader, { cacheFolder: modelsFolder() }, temporary));
}

export const exportCommand = new Command('export')
  .description("write a model as one file for the library, with no student's id in it")
  .argument('<file>', 'where to write it')
  .addOption(
    new Option(
      '--grader <file>',
      "in place of a run: a fine-tuned grader's file, to be joined with its base",
    ).conflicts(['run', 'fold', 'model']),
  )
  .action((path: string, flags: RunFlags & { grader?: string }) =>
    flags.grader === undefined ? exportTracer(path, flags) : exportFineTuned(path, flags.grader),
  );
addRunFlags(exportCommand);
