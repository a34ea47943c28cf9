// A question on the review screen, in front of a real workspace. The test lets each call through, or fails it.
import { vi } from 'vitest';
import type { Mark } from '../../../src/api/types';
import { api } from '../../../src/renderer/connection';
import { type Answer, Sheet } from '../../../src/renderer/marking/sheet.svelte';
import { startApi } from '../../support/api';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { flush, pendingCalls } from '../support/connection';

type SeedQuestion = SeedClass['assignments'][number]['questions'][number];

export async function openSheet(question: SeedQuestion) {
  const workspaceFolder = temporaryFolder();
  const [assignment] = seedClass(workspaceFolder, {
    students: question.answers.map(() => ({})),
    assignments: [{ questions: [question] }],
  }).assignments;
  const questionId = assignment.questions[0].id;
  const { api: server } = startApi({ workspaceFolder });
  const stored = () => server.marks.sheet({ questionId });
  const listener = { regrouped: vi.fn<(answer: Answer) => void>(), merged: vi.fn(), saved: vi.fn() };
  const sheet = new Sheet(await stored(), listener);

  /** Has the workspace carry out the oldest waiting call, and replies with what it says. */
  async function serveNext() {
    await flush();
    const [call] = pendingCalls;
    const [feature, route] = call.route.split('.');
    await Reflect.get(server, feature)[route](call.input).then(call.reply, call.fail);
  }

  async function serveAll() {
    await flush();
    while (pendingCalls.size > 0) await serveNext();
  }

  function give(verdict: Mark, ...answers: Answer[]) {
    const origin = answers.length > 1 ? 'group' : 'single';
    sheet.change({
      kind: 'mark',
      answers,
      predict: () => ({ given: { kind: 'verdict', verdict, origin, markedAt: 0 } }),
      save: (tab) => api.marks.give({ tab, answerIds: answers.map(({ id }) => id), origin, mark: verdict }),
    });
  }

  function pullOut(answer: Answer, pulledOut = true) {
    sheet.change({
      kind: pulledOut ? 'pull-out' : 'put-back',
      answers: [answer],
      predict: () => ({ pulledOut }),
      save: (tab) => api.marks.pullOut({ tab, answerIds: [answer.id], pulledOut }),
    });
  }

  return { sheet, listener, server, stored, serveNext, serveAll, give, pullOut };
}
