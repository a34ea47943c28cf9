import { Command } from 'commander';
import { ONNX_MODEL } from './output/file-kinds';
import { prepareOutput } from './output/output-file';
import { addRunFlags, loadModel, type RunFlags } from './saved-model';

async function exportModel(path: string, flags: RunFlags): Promise<void> {
  const output = await prepareOutput(path, ONNX_MODEL, [flags.model]);
  const { modelAsOnnx } = await import('../tracing/export-onnx');
  await output.write(await modelAsOnnx(await loadModel(flags, 'Exporting')));
}

export const onnxCommand = new Command('onnx')
  .description("write a saved run's network as an ONNX file")
  .argument('<file>', 'where to write it')
  .action(exportModel);
addRunFlags(onnxCommand);
