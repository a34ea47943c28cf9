// This computer's memory and speed. The speed is measured in a worker, and remembered.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../../common/refusal';
import { isActive } from '../../jobs/queue';
import { type Call, inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import type { Computer } from './costs';

const tasks = tasksIn<typeof import('./speed-tasks')>('graders/speed-tasks');

const WEEK_MS = 7 * 86_400_000;

const measurementSchema = z.object({ processor: z.string(), gigaflops: z.number().positive(), measuredAt: z.number() });
type Measurement = z.infer<typeof measurementSchema>;

/** A file that is missing or damaged counts as none. */
function readMeasurement(file: string): Measurement | undefined {
  try {
    return measurementSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

function writeMeasurement(file: string, measurement: Measurement): void {
  try {
    writeFileSync(file, JSON.stringify(measurement));
  } catch (error) {
    console.error(`This computer's speed could not be saved: ${messageOf(error)}`);
  }
}

/** Other work can only lower a measurement, so it is repeated now and then and the best is kept. */
async function gigaflopsOf(call: Call): Promise<number> {
  const { workspace, queue } = call.context;
  // Not in the database, which moves between computers.
  const file = join(workspace.folder, 'speed.json');
  const processor = `${availableParallelism()} x ${cpus().at(0)?.model}`;
  const stored = readMeasurement(file);
  const earlier = stored?.processor === processor ? stored : undefined;
  if (earlier && Date.now() < earlier.measuredAt + WEEK_MS) return earlier.gigaflops;

  const isBusy = queue.list().some(isActive);
  const gigaflops = Math.max(earlier?.gigaflops ?? 0, await inWorker(call, tasks.measureProcessor, null));
  if (!isBusy) writeMeasurement(file, { processor, gigaflops, measuredAt: Date.now() });
  return gigaflops;
}

export async function thisComputer(call: Call): Promise<Computer> {
  // Zero means that no container limits the memory.
  const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return { memoryBytes, gigaflops: await gigaflopsOf(call) };
}
