// The columns of a class's gradebook, on screen and in its CSV file.
import type { ClassGradebook, ClassGradebookRow, OverallResult } from '../../api/types';
import { unusedName } from '../../common/wording';
import { dayOf } from '../classes/wording';
import { navigate } from '../shared/navigation.svelte';
import type { CsvRow } from '../shared/save';
import { workspace } from '../shared/workspace.svelte';
import type { Column } from './grid/columns';
import { nameOf, studentColumns } from './students';
import {
  meanText,
  outOfText,
  percentageOf,
  pointsText,
  shareCell,
  shareOf,
  shareText,
  standingWords,
  totalCell,
} from './wording';

const IDENTIFIERS = [
  ['number', 'student number'],
  ['login', 'login'],
  ['email', 'email'],
] as const;

const LONGEST_NARROW_NAME = 18;

export const overallShare = ({ points, outOf }: OverallResult): number | null => shareOf(points, outOf);

export const overallRule = ({ absentAsZero }: ClassGradebook): string =>
  'Overall is a student’s points out of the points possible, on the assignments for which they have a total. ' +
  (absentAsZero
    ? 'Absent work counts as 0. Work that is excused, not yet marked or not sat by their section is left out.'
    : 'Work that is absent, excused, not yet marked or not sat by their section is left out, not counted as 0.');

export function gradebookColumns(gradebook: ClassGradebook): Column<ClassGradebookRow>[] {
  const { classId, section, assignments, rows, meanShare } = gradebook;
  const open = ({ studentId }: ClassGradebookRow): void => navigate({ screen: 'student', classId, studentId });
  return [
    ...studentColumns(rows, open),
    {
      key: 'share',
      title: 'Overall',
      detail: 'percent',
      width: 4.75,
      look: 'strong',
      cell: ({ overall }) => shareCell(overallShare(overall)),
      open,
      mean: shareText(meanShare),
    },
    {
      key: 'points',
      title: 'Overall',
      detail: 'points',
      width: 6.5,
      cell: ({ overall: { points, outOf } }) => ({
        value: points,
        text: points === null ? '–' : pointsText(points),
        note: outOfText(outOf),
      }),
      open,
    },
    {
      key: 'counted',
      title: 'Counted',
      detail: 'of those due',
      hint: 'How many of the assignments that were due from the student are in their overall points',
      width: 5.5,
      cell: ({ overall: { counted, lacking } }) => ({
        value: shareOf(counted, counted + lacking),
        text: `${counted} of ${counted + lacking}`,
        tone: lacking > 0 ? 'warning' : undefined,
      }),
      open,
    },
    ...assignments.map(({ id, name, date, maximum, mean }, place): Column<ClassGradebookRow> => ({
      key: id,
      title: name,
      detail: outOfText(maximum),
      hint: `${name}\n${dayOf(date)}`,
      width: name.length > LONGEST_NARROW_NAME ? 9 : 6.5,
      cell: ({ totals }) => totalCell(totals[place], maximum),
      open: ({ studentId }) => navigate({ screen: 'script', assignmentId: id, studentId }),
      mean: meanText(mean),
      openResults: () => navigate({ screen: 'assignment-results', assignmentId: id, section }),
    })),
  ];
}

/** A total that is missing is an empty cell, and a later column says why. */
export function gradebookCsv({ assignments }: ClassGradebook, rows: ClassGradebookRow[]): CsvRow[] {
  const identifiers = IDENTIFIERS.filter(([role]) => !workspace.preferences.hideNames && rows.some((row) => row[role]));
  const titles = assignments.reduce<string[]>((taken, { name }) => [...taken, unusedName(name, taken)], []);
  return [
    [
      'student',
      ...identifiers.map(([, title]) => title),
      'section',
      'overall percent',
      'overall points',
      'overall maximum',
      ...titles.map((title) => `${title}: total`),
      ...titles.flatMap((title) => [`${title}: maximum`, `${title}: status`]),
    ],
    ...rows.map((row) => {
      const share = overallShare(row.overall);
      return [
        nameOf(row),
        ...identifiers.map(([role]) => row[role]),
        row.section ?? '',
        share === null ? null : percentageOf(share),
        row.overall.points,
        row.overall.outOf,
        ...row.totals.map(({ total }) => total),
        ...row.totals.flatMap(({ maximum, standing }) => [maximum, standingWords(standing).toLowerCase()]),
      ];
    }),
  ];
}
