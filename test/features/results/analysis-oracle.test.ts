import { expect, test } from 'vitest';
import type { QuestionPolicies } from '../../../src/classroom/types';
// From test/oracles/item_analysis.py.
import cases from '../../fixtures/item-analysis.json';
import { startApi } from '../../support/api';
import { seedClass, type SeedClass } from '../../support/seed-class';
import { temporaryFolder } from '../../support/temporary-folder';

type SeedQuestion = SeedClass['assignments'][number]['questions'][number];

function answerOf(cell: string | number): SeedQuestion['answers'][number] {
  if (typeof cell === 'number') return { text: 'Some words', points: cell };
  if (cell === 'absent') return null;
  if (cell === 'blank') return '';
  if (cell === 'unmarked') return 'Some words';
  if (cell === 'not-asked') return { text: '', status: cell };
  return { text: cell, mark: cell === 'A' ? 'correct' : 'incorrect' };
}

const CHOICE: Partial<SeedQuestion> = {
  text: 'Which is a metal? A) iron B) sulfur C) neon D) carbon',
  references: ['iron'],
  kind: { name: 'choice' },
};

const seedOf = ({ questions, cells, sections }: (typeof cases)[number]): SeedClass => ({
  students: sections.map((section, place) => ({ name: `Student ${place}`, section })),
  assignments: [
    {
      questions: questions.map((question, place) => {
        const { points, bonus, voided, choice } = question as QuestionPolicies & { points: number; choice?: boolean };
        return { points, bonus, voided, ...(choice && CHOICE), answers: cells.map((row) => answerOf(row[place])) };
      }),
    },
  ],
});

const nearly = (figures: object): object =>
  JSON.parse(JSON.stringify(figures), (_, value) => (typeof value === 'number' ? expect.closeTo(value, 10) : value));

test('the figures are those of pandas, SciPy and Pingouin, for a class and for each of its sections', async () => {
  const workspaceFolder = temporaryFolder();
  const records = cases.map((each) => seedClass(workspaceFolder, seedOf(each)));
  const { api } = startApi({ workspaceFolder });
  for (const [at, { name, excused, adjustments, whole, bySection }] of cases.entries()) {
    const { students, assignments } = records[at];
    const assignmentId = assignments[0].id;
    for (const place of excused)
      await api.studentPolicies.set({ assignmentId, studentId: students[place].id, excused: true, adjustment: null });
    for (const [place, points] of Object.entries(adjustments)) {
      const policy = { excused: false, adjustment: { points, reason: 'Late' } };
      await api.studentPolicies.set({ assignmentId, studentId: students[Number(place)].id, ...policy });
    }

    const analysis = await api.analysis.ofAssignment({ assignmentId });
    expect(analysis, name).toMatchObject(nearly(whole));
    for (const [section, figures] of Object.entries(bySection))
      expect(await api.analysis.ofAssignment({ assignmentId, section }), section).toMatchObject(nearly(figures));
    const means = Object.values(bySection).map(({ totals }) => ({ mean: totals.distribution.mean }));
    expect(analysis.bySection.rows.at(-1)).toMatchObject(nearly({ means }));
  }
});
