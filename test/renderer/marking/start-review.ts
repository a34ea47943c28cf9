// The marking screen's state, in front of a real workspace. A test that uses it mocks the navigation.
import { onTestFinished, vi } from 'vitest';
import { acceptRest } from '../../../src/renderer/marking/accept-rest';
import { confirmRow } from '../../../src/renderer/marking/confirm';
import type { OpenQuestion } from '../../../src/renderer/marking/open-question.svelte';
import { Review } from '../../../src/renderer/marking/review.svelte';
import { startReading } from '../../features/reading/start-reading';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { SPEED } from '../../support/speed-question';
import { temporaryFolder } from '../../support/temporary-folder';
import { flush, pendingCalls } from '../support/connection';

type Question = SeedClass['assignments'][number]['questions'][number];

/** Students are in 9A and 9B by turns. A question is closed unless it says `kind: undefined`. */
export async function startReview(...questions: Question[]) {
  vi.stubGlobal('localStorage', { getItem: () => null, setItem() {}, removeItem() {} });
  onTestFinished(() => void vi.unstubAllGlobals());
  const folder = temporaryFolder();
  const [{ id: assignmentId }] = seedClass(folder, {
    students: questions[0].answers.map((_, place) => ({ name: `Robin ${place}`, section: place % 2 ? '9B' : '9A' })),
    assignments: [{ questions: questions.map((question) => ({ ...SPEED, ...question })) }],
  }).assignments;
  const { api: server } = startReading(folder, { readsAhead: false });
  const routes: string[] = [];

  async function serveAll() {
    await flush();
    while (pendingCalls.size > 0) {
      const [call] = pendingCalls;
      const [feature, route] = call.route.split('.');
      routes.push(call.route);
      await Reflect.get(server, feature)[route](call.input).then(call.reply, call.fail);
    }
  }

  const screen = new AbortController();
  onTestFinished(() => screen.abort());
  const starting = Review.start({ assignmentId }, screen.signal);
  await serveAll();
  const review = await starting;
  const questionId = review.open.sheet.question.id;

  async function run(command: (open: OpenQuestion) => unknown) {
    review.run(command);
    await serveAll();
    return review.status.words;
  }

  return {
    review,
    server,
    assignmentId,
    routes,
    questionId,
    run,
    serveAll,
    pressA: () => run((open) => acceptRest(open, review)),
    pressEnter: () => run((open) => confirmRow(open, review, open.rulings!)),
    at: () => review.open.queue.current?.answers[0].text,
    list: () => review.open.list.drawnRows.map(({ answers }) => `${answers[0].text} ×${answers.length}`),
    stored: async () =>
      (await server.marks.sheet({ questionId })).answers.map(
        ({ given, score }) => given && `${score.points} ${given.origin}`,
      ),
  };
}
