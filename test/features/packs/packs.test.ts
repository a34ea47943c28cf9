import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { answerDigestOf, answerKeyOf, guideDigestsOf } from '../../../src/classroom/team/keys';
import { earlierQuestionsIn } from '../../../src/features/classes/earlier-questions';
import { classesIn } from '../../../src/features/classes/store';
import { readMarkBooks } from '../../../src/features/exports/store';
import { readReturnedFile } from '../../../src/features/packs/returned-file';
import { openImportHere } from '../../support/api';
import { seedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';
import { answerIn, mark, onDisk, packIn, QUIZ, RUBRIC, sendBack, startLead, startWorkspace } from './team';

async function withOpenedPack(marker = startWorkspace()) {
  const lead = startLead();
  const [id] = await lead.handOut();
  const { path } = await lead.save(id);
  await marker.api.packs.open({ path });
  return { lead, marker, api: marker.api, id, path };
}

test('by default a pack has the unmarked answers, and no name, identifier, section, time or mark', async () => {
  const { api, assignment, record, handOut, save } = startLead();
  await api.comments.add({ answerIds: [assignment.answers[2].id], text: 'Chiara, see me.' });
  const [id] = await handOut({ withNames: undefined });
  const { path, pack } = await save(id);

  expect(pack.answers.map(({ text }) => text).sort()).toEqual([
    'Air',
    'Soil',
    'Sugar',
    'The quicksilver spoon draws my warmth away. [name], [id]',
    '[name] told me that it conducts',
  ]);
  expect(pack.questions[0].comments).toEqual(['[name], see me.']);
  expect(pack.students.map(({ name }) => name)).toEqual(Array(3).fill(expect.stringMatching(/^Student [0-9A-F]{6}$/)));
  const text = readFileSync(path, 'utf8');
  for (const secret of ['Annika', 'Bartek', 'avoss', '"9A"', 'given', 'submittedAt', 'Cold gets in', record.id])
    expect(text).not.toContain(secret);
  expect((await api.preferences.get()).ownName).toBe('Lead');
});

test('work goes out once, until it is replaced or its pack is withdrawn', async () => {
  const { api, services, assignment, handOut, save } = startLead();
  const request = { assignmentId: assignment.id, markers: [{ name: '' }] };
  const shown = await api.handOuts.preview(request);
  expect(shown).toMatchObject({ going: 5, staying: { marked: 1, alreadyOut: 0 } });
  await api.marks.give({ answerIds: [assignment.answers[4].id], origin: 'single', mark: 'correct' });
  await expect(handOut({ revision: shown.revision })).rejects.toThrow('nothing was handed out');
  await expect(handOut({ markers: [{ name: 'Sam' }, { name: 'sam ' }] })).rejects.toThrow('same name');

  const [id] = await handOut();
  await save(id);
  await expect(handOut()).rejects.toThrow('nothing to hand out');
  const replace = "UPDATE answers SET status = 'answered', text = 'Late' WHERE id = ?";
  for (const place of [1, 3]) services.workspace.database.run(replace, assignment.answers[place].id);
  expect(await api.handOuts.preview(request)).toMatchObject({ going: 2, staying: { marked: 2, alreadyOut: 3 } });
  expect(await api.handOuts.list({ assignmentId: assignment.id })).toMatchObject([{ answers: 4, isStale: true }]);

  await api.handOuts.withdraw({ id });
  expect((await api.handOuts.preview(request)).going).toBe(5);
  await expect(save(id)).rejects.toThrow('withdrawn');
});

test('a file or a paper script goes out only with names, and excused or voided work never', async () => {
  const answers = ['Heat', { text: '', status: 'attachment' }, { text: '', status: 'paper' }, 'Light'] as const;
  const questions = [{ answers: [...answers] }, { voided: 'dropped' as const, answers: [...answers] }];
  const { api, services, record, assignment } = startLead({ ...QUIZ, assignments: [{ questions }] });
  const excuse = "INSERT INTO student_policies VALUES (?, ?, 1, NULL, '')";
  services.workspace.database.run(excuse, assignment.id, record.students[3].id);
  const request = { assignmentId: assignment.id, markers: [{ name: '' }] };
  expect(await api.handOuts.preview(request)).toMatchObject({ going: 1, staying: { withoutText: 2 } });
  expect((await api.handOuts.preview({ ...request, withNames: true })).going).toBe(3);
});

test('what is sent back names the lead’s answers, and says when it is out of date', async () => {
  const { lead, api, id } = await withOpenedPack();
  expect(await packIn(api, id)).toMatchObject({ unmarked: 5, hasUnsent: false, ownAssignmentId: null });
  const answerIds = [await mark(api, id, 'quicksilver', { keyPoints: ['k2'] })];
  await api.comments.add({ answerIds, text: 'Say why.' });
  await api.marks.flag({ answerIds, flagged: true });
  const path = await onDisk(await api.packs.sendBack({ id }));
  expect(await packIn(api, id)).toMatchObject({ sentAt: null, hasUnsent: true });
  expect(readFileSync(path, 'utf8')).not.toMatch(/Annika|quicksilver/);
  expect(await lead.api.handOuts.destinationOf({ path })).toMatchObject({
    assignmentId: lead.assignment.id,
    isHere: true,
  });
  expect((await api.handOuts.destinationOf({ path })).isHere).toBe(false);

  const returned = await sendBack(api, id);
  const { classId, questions, answers } = lead.assignment;
  expect(returned.questions[0]).toEqual({ id: questions[0].id, digests: guideDigestsOf(classId, questions[0]) });
  expect(returned.answers).toHaveLength(5);
  expect(returned.answers.filter(({ given }) => given)).toMatchObject([
    {
      key: answerKeyOf(classId, answers[0]),
      digest: answerDigestOf(classId, answers[0]),
      given: { ticks: { made: ['k2'], missing: ['k1'] } },
      comments: ['Say why.'],
      flagged: true,
    },
  ]);
  expect((await packIn(api, id)).hasUnsent).toBe(false);
  await mark(api, id, 'Soil', { mark: 'incorrect' });
  const { assignmentId, hasUnsent } = await packIn(api, id);
  expect(hasUnsent).toBe(true);
  await api.marks.undo({ assignmentId });
  expect((await packIn(api, id)).hasUnsent).toBe(false);
});

test('the revision rises after the pack is removed and opened again, even if the clock is put back', async () => {
  const { api, id, path } = await withOpenedPack();
  const first = await sendBack(api, id);
  await api.packs.remove({ id });
  expect(await api.packs.list()).toEqual([]);
  await api.packs.open({ path });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(1000);
  const second = await sendBack(api, id).finally(() => clock.mockRestore());
  expect(second.revision).toBe(first.revision + 1);
});

test('a pack that was saved again keeps every mark that still applies, and an older file changes nothing', async () => {
  const { lead, api, id, path } = await withOpenedPack();
  await mark(api, id, 'quicksilver', { keyPoints: ['k1'] });
  await mark(api, id, 'told me', { keyPoints: ['k1', 'k2'] });
  for (const words of ['Sugar', 'Soil', 'Air']) await mark(api, id, words, { mark: 'correct' });
  expect((await api.packs.open({ path })).outcome).toBe('same');
  expect((await packIn(api, id)).marked).toBe(5);

  const { questions, answers } = lead.assignment;
  const rubric = [...RUBRIC, { id: 'k3', text: 'Wood insulates.', points: 1, key: 't' }];
  await lead.api.questions.update({ id: questions[0].id, rubric });
  const rewrite = (place: number, text: string, status = 'answered') =>
    lead.services.workspace.database.run(
      'UPDATE answers SET text = ?, status = ? WHERE id = ?',
      text,
      status,
      answers[place].id,
    );
  await api.marks.flag({ answerIds: [(await answerIn(api, id, 'told me')).id], flagged: true });
  rewrite(1, '[name] told me that it conducts');
  rewrite(5, 'Oxygen');
  rewrite(7, '', 'blank');
  const later = await lead.save(id);
  expect(await api.packs.open({ path: later.path })).toEqual({
    packId: id,
    outcome: 'updated',
    changedQuestions: 1,
    changedAnswers: 2,
    marksDropped: 2,
    lookAgain: 1,
  });
  expect((await api.packs.open({ path })).outcome).toBe('older');

  expect(await answerIn(api, id, '[name] told me')).toMatchObject({ score: { points: 2 }, flagged: true });
  expect((await answerIn(api, id, 'quicksilver')).given).toMatchObject({ ticks: { made: ['k1'] } });
  expect((await answerIn(api, id, 'Oxygen')).given).toBeNull();
  const returned = await sendBack(api, id);
  const digestsIn = (list: { key: string; digest: string }[]) => list.map(({ key, digest }) => key + digest).sort();
  expect(digestsIn(returned.answers)).toEqual(digestsIn(later.pack.answers));
  expect(returned.questions[0].digests).toEqual(later.pack.questions[0].digests);
});

test('an opened pack is in no list of classes, teaches no other question, and can only be marked', async () => {
  const folder = temporaryFolder();
  const own = seedClass(folder, QUIZ);
  const { marker, api, id } = await withOpenedPack(startWorkspace(folder));
  const { workspace } = marker.services;
  await mark(api, id, 'quicksilver', { keyPoints: ['k1'] });
  const { assignmentId, questions } = await packIn(api, id);

  expect(classesIn(workspace).record(own.id)).toEqual(own);
  expect((await api.classes.list()).map((each) => each.id)).toEqual([own.id]);
  expect((await api.backups.list()).present).toMatchObject({
    classes: [{ id: own.id }],
    packs: [{ name: 'Quiz 1', marks: 1 }],
  });
  expect(readMarkBooks(workspace).map(({ assignment }) => assignment.classId)).toEqual([own.id]);
  expect(earlierQuestionsIn(workspace).marksFor(own.assignments[0].questions[0].id)).toEqual([]);
  expect(earlierQuestionsIn(workspace).marksFor(questions[0].id)).toEqual([]);

  const roster = await onDisk(
    new File(['Name,Email\nAnnika Voss,avoss@example.edu\nBartek Oyelaran,b@example.edu\n'], 'roster.csv'),
  );
  const importId = await openImportHere(workspace, [roster]);
  expect((await api.classImports.preview({ importId, near: { assignmentId } })).target.classId).toBe(own.id);
  for (const refused of [
    () => api.classImports.store({ importId, classId: id }),
    () => api.questions.update({ id: questions[0].id, references: ['Mine'] }),
    () => api.questions.delete({ id: questions[0].id }),
    () => api.assignments.delete({ id: assignmentId }),
    () => api.exports.summary({ assignmentId }),
    () => api.classCopies.asAnswerSet({ classId: id }),
    () => api.classCopies.asDataset({ classId: id }),
    () => api.privacy.forResearch({ classId: id }),
    () => api.classMastery.heatMap({ classId: id }),
    () => api.handOuts.preview({ assignmentId, markers: [{ name: '' }] }),
  ])
    await expect(refused()).rejects.toThrow('part of a marking pack');
});

test('the lead marks her own share apart from her class', async () => {
  const { api, services, record, assignment, handOut } = startLead();
  const [id] = await handOut({ markers: [{ name: 'Lead' }] });
  await api.handOuts.openHere({ id });
  await mark(api, id, 'Sugar', { mark: 'correct' });
  expect((await api.handOuts.openHere({ id })).outcome).toBe('same');
  expect(await packIn(api, id)).toMatchObject({ ownAssignmentId: assignment.id, marked: 1 });
  const returned = await readReturnedFile(await api.packs.sendHome({ id }));
  expect(returned.answers.filter(({ given }) => given)).toHaveLength(1);
  await api.packs.remove({ id });
  expect(classesIn(services.workspace).record(record.id)).toEqual(record);
});
