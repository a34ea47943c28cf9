// The columns of an assignment's grid.
import type { PointsCell, QuestionColumn, ResultsGrid, ResultsRow } from '../../api/types';
import { policyWordsOf } from '../../classroom/policies';
import { signed } from '../../common/wording';
import type { Cell, Column } from './grid/columns';
import { nameOf, studentColumns } from './students';
import { meanText, outOfText, pointsText, shareCell, shareOf, shareText, totalCell } from './wording';

const STATE_LOOKS: Record<PointsCell['state'], Pick<Cell, 'note' | 'tone'>> = {
  correct: { tone: 'good' },
  partial: { tone: 'warning' },
  incorrect: { tone: 'danger' },
  marked: {},
  blank: { note: 'blank' },
  'not-tried': { note: 'Not tried' },
  unmarked: { note: 'To mark' },
  absent: { note: 'Absent' },
  'not-asked': { note: 'Not asked' },
  excused: { note: 'Excused' },
  voided: { note: 'Voided' },
  'points-unknown': { note: 'Unknown' },
};

interface Actions {
  openScript(row: ResultsRow, questionId?: number): void;
  adjust(row: ResultsRow): void;
}

function pointsCell({ points, state }: PointsCell, { standing }: ResultsRow): Cell {
  // The total has said why this row is empty.
  if (points === null && ['absent', 'excused', 'not-sat'].includes(standing)) return { value: null, text: '–' };
  // A 0 would look like part of the mean, which for a bonus is of those who tried it.
  if (points === null || state === 'not-tried') return { value: null, text: '', ...STATE_LOOKS[state] };
  return { value: points, text: pointsText(points), ...(state !== 'voided' && STATE_LOOKS[state]) };
}

function questionColumn(question: QuestionColumn, place: number, { openScript }: Actions): Column<ResultsRow> {
  const { id, title, text, outOf, bonus, voided, mean } = question;
  const policy = voided ? 'voided' : bonus && 'bonus';
  return {
    key: id === null ? `left out ${place}` : `question ${id}`,
    title,
    detail: [outOfText(outOf), policy].filter(Boolean).join(' '),
    hint: [text, ...policyWordsOf(question)].join('\n'),
    width: id === null ? 5.5 : 3.1,
    cell: (row) => pointsCell(row.cells[place], row),
    open: (row) => openScript(row, id ?? undefined),
    mean: meanText(mean),
  };
}

export function resultColumns(grid: ResultsGrid, actions: Actions): Column<ResultsRow>[] {
  const open = (row: ResultsRow): void => actions.openScript(row);
  return [
    ...studentColumns(grid.rows, open),
    {
      key: 'total',
      title: 'Total',
      detail: outOfText(grid.maximum),
      width: 5,
      look: 'strong',
      cell: (row) => totalCell(row, grid.maximum),
      open,
      mean: meanText(grid.mean),
    },
    {
      key: 'share',
      title: 'Percent',
      width: 4.5,
      cell: ({ total, maximum }) => shareCell(shareOf(total, maximum)),
      open,
      mean: shareText(shareOf(grid.mean.mean, grid.maximum)),
    },
    {
      key: 'adjustment',
      title: 'Excuse or adjust',
      printedTitle: 'Adjusted by',
      width: 4.75,
      look: 'action',
      cell: ({ adjustment }) => ({
        value: adjustment?.points ?? null,
        text: adjustment ? signed(adjustment.points) : '',
        hint: adjustment?.reason,
      }),
      label: (row) => `Excuse or adjust ${nameOf(row)}${row.adjustment ? `: ${signed(row.adjustment.points)}` : ''}`,
      open: actions.adjust,
    },
    ...grid.questions.map((question, place) => questionColumn(question, place, actions)),
  ];
}
