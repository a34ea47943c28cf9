import { resolve } from 'node:path';
import { Command } from 'commander';
import { alignColumns } from './columns';
import { collectSetting } from './flag-values';
import { DEMO_REPORT } from './output/file-kinds';
import { prepareOutput } from './output/output-file';
import { shell } from './shell';

async function showMarking(): Promise<string> {
  const { markSampleClass } = await import('./demo/mark-sample-class');
  const { markingRows, markingSection } = await import('./demo/marking-section');

  console.error('Marking the sample class.');
  const marked = await markSampleClass(shell.spawnWorker);
  console.log(
    `${marked.assignment}, with suggestions from: ${marked.grader}\n\n${alignColumns(markingRows(marked))}\n`,
  );
  return markingSection(marked);
}

async function showTracing(settings?: Record<string, unknown>): Promise<string> {
  const { sampleClass } = await import('../tracing/sample-class');
  const { Tracer } = await import('../tracing/tracer');
  const { describeResult, runInTerminal } = await import('./run-in-terminal');
  const { tracingSection } = await import('./demo/tracing-section');

  const { log, trueMastery } = sampleClass();
  const { result, models } = await runInTerminal(log, { model: 'bidkt', settings, folds: [1] });
  console.log(describeResult(result));

  const tracer = new Tracer(models[0], log);
  try {
    const unseen = [...log.students.keys()].filter((student) => tracer.roleOf(student) === 'unseen');
    const timeline = await tracer.timeline(unseen[0]);
    const heatMap = await tracer.heatMap(unseen, log.skills);
    return tracingSection(result, timeline, trueMastery.subarray(log.starts[unseen[0]]), heatMap);
  } finally {
    await tracer.release();
  }
}

async function demo(flags: { out: string; set?: Record<string, unknown> }): Promise<void> {
  const output = await prepareOutput(flags.out, DEMO_REPORT);
  const { page } = await import('./demo/html');
  await output.write(page([await showMarking(), await showTracing(flags.set)]));
  console.log(`\nOpen the report, with marks and mastery timelines: ${resolve(flags.out)}`);
}

export const demoCommand = new Command('demo')
  .description(
    'mark the sample class and trace the sample log, without a window or a network, and write a report to open',
  )
  .option('--out <file>', 'where to write the report', 'tracemark-demo.html')
  .option('--set <key=value>', "one of BiDKT's settings; repeatable", collectSetting)
  .action(demo);
