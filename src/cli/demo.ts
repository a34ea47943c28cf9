import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { collectSetting } from './flag-values';

async function demo(flags: { out: string; set?: Record<string, unknown> }): Promise<void> {
  const { sampleClass } = await import('../tracing/sample-class');
  const { Tracer } = await import('../tracing/tracer');
  const { describeResult, runInTerminal } = await import('./run-in-terminal');
  const { demoReport } = await import('./demo-report');

  const { log, trueMastery } = sampleClass();
  const { result, models } = await runInTerminal(log, { model: 'bidkt', settings: flags.set, folds: [1] });
  console.log(describeResult(result));

  const tracer = new Tracer(models[0], log);
  try {
    const unseen = [...log.students.keys()].filter((student) => tracer.roleOf(student) === 'unseen');
    const timeline = await tracer.timeline(unseen[0]);
    const heatMap = await tracer.heatMap(unseen, log.skills);
    await writeFile(flags.out, demoReport(result, timeline, trueMastery.subarray(log.starts[unseen[0]]), heatMap));
  } finally {
    await tracer.release();
  }
  console.log(`\nOpen the report, with mastery timelines: ${resolve(flags.out)}`);
}

export const demoCommand = new Command('demo')
  .description('train on the sample class, without a window or a network, and write a report to open')
  .option('--out <file>', 'where to write the report', 'tracemark-demo.html')
  .option('--set <key=value>', "one of the model's settings; repeatable", collectSetting)
  .action(demo);
