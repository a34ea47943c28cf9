// The built library's time for one `observe` and one `predict`, after 1,000 responses with times and details.
import { pathToFileURL } from 'node:url';
import type * as Library from '../src/library/types';
import { quantile } from '../src/statistics/summary';
import { studentInteractions } from '../src/tracing/log-builder';
import { tracingModels } from '../src/tracing/models';
import { exportModel } from '../src/tracing/trained-model';
import { spacedPractice } from '../test/support/spaced-practice';
import { untrainedModel } from '../test/support/untrained-model';
import { secondsFor } from './measure';

const HISTORY = 1000;
/** Long enough for every window's length to come up, and so to be compiled before the timing. */
const WARM_UP = 128;
const TIMED = 200;
const CANDIDATES = 16;
const COURSE = { skills: 100, gap: 1 };

const shown = (seconds: number): string => (1000 * seconds).toFixed(2).padStart(9);

async function timingsOf(tracer: Library.Tracer, responses: Library.StudentResponse[]): Promise<number[]> {
  async function step(index: number): Promise<void> {
    await tracer.observe('student', responses[index]);
    await tracer.predict('student', responses[index + 1]);
  }
  await tracer.observe('student', responses.slice(0, HISTORY - WARM_UP));
  for (let index = HISTORY - WARM_UP; index < HISTORY; index++) await step(index);

  const seconds = [];
  const before = process.cpuUsage();
  for (let index = HISTORY; index < HISTORY + TIMED; index++) seconds.push(await secondsFor(() => step(index)));
  const { user, system } = process.cpuUsage(before);
  seconds.sort((a, b) => a - b);

  const candidates = responses.slice(0, CANDIDATES).map(({ skills, item }) => ({ skills, item }));
  const several = [];
  for (let round = 0; round < 5; round++) several.push(await secondsFor(() => tracer.predict('student', candidates)));
  several.sort((a, b) => a - b);
  return [quantile(seconds, 0.5), quantile(seconds, 0.95), (user + system) / 1e6 / TIMED, quantile(several, 0.5)];
}

/** Each model has its default size. A network's weights are random, which makes no difference to its time. */
export async function reportLibrary(only = /./): Promise<void> {
  const { loadTracer }: typeof Library = await import(pathToFileURL('out/main/library.js').href);
  const course = spacedPractice({ ...COURSE, students: 100 });
  const responses = studentInteractions(spacedPractice({ ...COURSE, students: 1, responses: HISTORY + TIMED + 1 }), 0);
  console.log(`Milliseconds for observe and predict after ${HISTORY} responses, and for ${CANDIDATES} candidates`);
  console.log(''.padEnd(18), ...['Median', '95th', 'CPU', `${CANDIDATES} asked`].map((title) => title.padStart(9)));
  for (const { name } of tracingModels) {
    const model = await untrainedModel(name, course);
    // A sliding window has a new start at every step, so nothing can be kept from the last one.
    for (const protocol of ['bidkt-plus', 'dkt'].includes(name) ? ['strict', 'pykt'] : ['strict']) {
      const title = protocol === 'strict' ? name : `${name}, ${protocol}`;
      if (!only.test(title)) continue;
      const tracer = await loadTracer(exportModel({ ...model, protocol }));
      console.log(title.padEnd(18), ...(await timingsOf(tracer, responses)).map(shown));
      await tracer.release();
    }
  }
}
