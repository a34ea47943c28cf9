import { expect, test } from 'vitest';
import { classesIn } from '../../../src/features/classes/store';
import { erase } from '../../support/erase';
import { filesHolding } from '../../support/files-holding';
import { answerIn, mark, onDisk, QUIZ, startLead, startWorkspace } from './team';

test('deleting lists the packs that were saved with the work, whatever became of them', async () => {
  const { api, services, record, assignment, handOut, save } = startLead();
  const markers = [
    { name: 'First', sections: ['9A'] },
    { name: 'Second', sections: ['9B'] },
  ];
  const ids = await handOut({ by: 'section', markers });
  for (const id of ids) await save(id);
  await handOut({ markers: [{ name: 'Never saved' }], includeOut: true });
  await api.handOuts.withdraw({ id: ids[0] });
  await api.assignments.delete({ id: assignment.id });

  const subject = { classId: record.id, studentId: record.students[0].id };
  const plan = await api.privacy.planErasure(subject);
  expect(plan.packs).toMatchObject([
    { marker: 'First', assignmentName: 'Quiz 1', withNames: true, withdrawnAt: expect.any(Number) },
  ]);
  expect(await erase(api, subject, { plan })).toBe('deleted');
  expect(
    services.workspace.database.all('SELECT 1 FROM pack_students WHERE student_id = ?', subject.studentId),
  ).toEqual([]);
  const { packs } = await api.privacy.planErasure({ classId: record.id });
  expect(packs.map(({ marker }) => marker)).toEqual(['First', 'Second']);
});

test('deleting reaches a pack that the lead has opened herself, which its file does not undo', async () => {
  const { api, services, workspaceFolder, record, handOut, save } = startLead();
  const [id] = await handOut();
  const { path } = await save(id);
  await api.packs.open({ path });
  await mark(api, id, 'told me', { keyPoints: ['k1'] });
  await services.workspace.backups.save('daily');

  expect(await erase(api, { classId: record.id, studentId: record.students[0].id })).toBe('deleted');
  expect(filesHolding([workspaceFolder], ['Annika', 'quicksilver'])).toEqual([]);
  expect(await answerIn(api, id, 'told me')).toMatchObject({
    text: '[name] told me that it conducts',
    score: { points: 1 },
  });

  await api.packs.remove({ id });
  await api.packs.open({ path });
  expect(await answerIn(api, id, 'quicksilver')).toBeUndefined();
  expect(await erase(api, { classId: record.id })).toBe('deleted');
  expect(filesHolding([workspaceFolder], ['Bartek', 'told me'])).toEqual([]);
});

test('a marker erases a pack from the backups too, with the copy that was removed before', async () => {
  const lead = startLead();
  const [id] = await lead.handOut();
  const { path } = await lead.save(id);
  const { api, workspaceFolder } = startWorkspace();
  await api.packs.open({ path });
  await api.packs.remove({ id });
  await api.packs.open({ path });
  expect(filesHolding([`${workspaceFolder}/backups`], ['quicksilver'])).not.toEqual([]);

  expect(await erase(api, { classId: id })).toBe('deleted');
  expect(filesHolding([workspaceFolder], ['Annika', 'quicksilver', 'Marker'])).toEqual([]);
});

test('erasing a pack leaves the class that it came from as it was', async () => {
  const taken = 'Metal conducts heat away from the hand faster.';
  const questions = [{ references: [taken], answers: [taken, 'Annika Voss told me', '', ''] }];
  const { api, services, record, handOut } = startLead({ ...QUIZ, assignments: [{ questions }] });
  const [id] = await handOut();
  await api.handOuts.openHere({ id });
  expect((await api.privacy.planErasure({ classId: record.id })).packs).toEqual([]);
  expect(await erase(api, { classId: id })).toBe('deleted');
  expect(await api.packs.list()).toEqual([]);
  expect(classesIn(services.workspace).record(record.id)).toEqual(record);
});

test.each([false, true])(
  'a comment that first comes after a deletion brings no name back (pack opened again: %s)',
  async (reopens) => {
    const { api, services, workspaceFolder, record, assignment, handOut, save } = startLead();
    const [id] = await handOut();
    const marker = startWorkspace().api;
    await marker.packs.open({ path: (await save(id)).path });
    const answerIds = [await mark(marker, id, 'Soil', { mark: 'incorrect' })];
    await marker.comments.add({ answerIds, text: 'Bartek, ask Dmitri Haddad. Dmitri had it, and so had Chiara.' });
    await erase(api, { classId: record.id, studentId: record.students[3].id });
    if (reopens) await marker.packs.open({ path: (await save(id)).path });
    await api.team.merge({ assignmentId: assignment.id, paths: [await onDisk(await marker.packs.sendBack({ id }))] });
    expect(classesIn(services.workspace).comments(assignment.questions[1].id)).toMatchObject([
      { text: 'Bartek, ask [name]. [name] had it, and so had Chiara.' },
    ]);
    expect(filesHolding([workspaceFolder], ['Dmitri', 'Haddad'])).toEqual([]);
  },
);
