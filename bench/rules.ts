// How long 7,000 answers to closed questions take, from inferring their kinds to the last ruling.
import { measure, median, script } from './measure';

const CLASSES = { realistic: 'as a class repeats them', different: 'all different' };

export function reportRules(rounds: number): void {
  for (const [name, title] of Object.entries(CLASSES)) {
    const runs = Array.from({ length: rounds }, () =>
      measure<{ seconds: number; cpuSeconds: number; answers: number; distinct: number }>([
        ...script('rules-run'),
        name,
      ]),
    );
    const times = runs.map(({ seconds }) => seconds);
    const range = `${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)}`;
    const [{ answers, distinct }] = runs;
    const cpu = median(runs.map(({ cpuSeconds }) => cpuSeconds)).toFixed(2);
    console.log(
      `${answers} closed answers, ${title} (${distinct} distinct): ${median(times).toFixed(2)} s (${range}), ${cpu} s of CPU`,
    );
  }
}
