// How long the results grid and the gradebook take to open, from the click to the drawn rows, in the built desktop app.
import { mkdirSync, readFileSync } from 'node:fs';
import { openDesktop } from '../test/e2e/support/desktop';
import { Scratch } from '../test/e2e/support/files';
import { electronPath, hasDisplay } from '../test/e2e/support/programs';
import { largeClass } from '../test/support/large-class';
import { seedClass } from '../test/support/seed-class';
import { median } from './measure';

const STUDENTS = 700;
const CASES = [
  { title: 'Results, 10 questions', button: 'Results of Quiz 1', questions: 10, assignments: 1 },
  { title: 'Results, 60 questions', button: 'Results of Quiz 1', questions: 60, assignments: 1 },
  { title: 'Gradebook, 10 assignments of 10 questions', button: 'Gradebook', questions: 10, assignments: 10 },
];

/** The app is started for this one click on the class's page, so nothing is warm from an earlier one. */
async function timeFirstOpening(home: string, classId: string, button: string): Promise<number> {
  const { app, page } = await openDesktop(home, { TRACEMARK_MODELS: '' });
  try {
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.evaluate(`history.replaceState(${JSON.stringify({ screen: 'class', id: classId })}, '')`);
    await page.reload();
    const target = page.getByRole('main').getByRole('button', { name: button, exact: true });
    await target.waitFor();
    await page.evaluate(`${readFileSync('bench/results-timer.js', 'utf8')}; timeNextClick()`);
    await target.click();
    while ((await page.evaluate<number>('gridTimes.length')) === 0) await page.waitForTimeout(100);
    return await page.evaluate<number>('gridTimes[0]');
  } finally {
    await app.close();
  }
}

export async function reportResults(rounds: number): Promise<void> {
  if (!electronPath || !hasDisplay) return console.log('Skipped the results grid, which needs Electron and a display.');
  for (const { title, button, ...size } of CASES) {
    const scratch = new Scratch();
    mkdirSync(scratch.home);
    const times = [];
    try {
      const { id } = seedClass(scratch.home, largeClass({ students: STUDENTS, ...size }));
      for (let round = 0; round < rounds; round++) times.push(await timeFirstOpening(scratch.home, id, button));
    } finally {
      scratch.remove();
    }
    const range = `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)}`;
    console.log(`${title}, ${STUDENTS} students: click to drawn rows in ${median(times).toFixed(0)} ms (${range})`);
  }
}
