// How closely each model's timelines follow the simulated class's true mastery: npx tsx bench/timelines.ts
import { tracingModels } from '../src/tracing/models';
import { runningAverageAgainstTruth, timelinesAgainstTruth } from '../test/support/timelines-against-truth';

function show(name: string, { error, correlation }: { error: number; correlation: number }): void {
  console.log(`${name.padEnd(16)} mean error ${error.toFixed(3)}  correlation ${correlation.toFixed(3)}`);
}

show('running average', runningAverageAgainstTruth());
for (const { name } of tracingModels) show(name, await timelinesAgainstTruth(name));
