import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { addRunFlags, loadModel, type RunFlags } from './saved-model';

async function exportModel(path: string, flags: RunFlags): Promise<void> {
  const { modelAsOnnx } = await import('../tracing/export-onnx');
  await writeFile(path, await modelAsOnnx(await loadModel(flags, 'Exporting')));
}

export const onnxCommand = new Command('onnx')
  .description("write a saved run's network as an ONNX file")
  .argument('<file>', 'where to write it')
  .action(exportModel);
addRunFlags(onnxCommand);
