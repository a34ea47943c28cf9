// How long a breakdown of 700,000 predictions takes, and how often one finds a fault in a model that has none.
import { breakDown } from '../src/breakdown/break-down';
import { tracingCasesWithoutLog } from '../src/breakdown/tracing-cases';
import { failuresOf } from '../src/breakdown/wording';
import { predictedResponses } from '../test/support/predicted-responses';
import { secondsFor } from './measure';

const FAULTLESS_MODELS = 100;

export async function reportBreakdown(): Promise<void> {
  const responses = predictedResponses(1, { students: 20_000, length: 35, skills: 100 });
  const before = process.cpuUsage();
  const seconds = await secondsFor(() => breakDown(tracingCasesWithoutLog(responses, '')));
  const { user, system } = process.cpuUsage(before);
  console.log(
    `Breakdown, 700,000 predictions of 20,000 students in 3 groups on 100 skills: ${seconds.toFixed(1)} s, and ${((user + system) / 1e6).toFixed(1)} s of processor time`,
  );

  let withFindings = 0;
  let withAbroca = 0;
  for (let seed = 1; seed <= FAULTLESS_MODELS; seed++) {
    const faultless = predictedResponses(seed, { students: 60, length: 20, skills: 30 });
    const breakdown = await breakDown(tracingCasesWithoutLog(faultless, ''));
    withFindings += Number(failuresOf(breakdown).length > 0);
    withAbroca += Number(breakdown.abroca.some(({ p }) => p < 0.05));
  }
  console.log(
    `Of ${FAULTLESS_MODELS} faultless models, ${withFindings} had a finding and ${withAbroca} an ABROCA with p < .05`,
  );
}
