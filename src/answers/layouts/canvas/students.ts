import { findColumn } from '../../../tables/header';
import { cellAt, type Row } from '../../../tables/table';
import { amountIn } from '../../cells';
import { findAttemptColumn, findTimeColumn } from '../../columns/other-columns';
import { identityReader } from '../../columns/student-columns';
import type { Attempt } from '../../format';

/** Reads a row's student, attempt number and time from any Canvas file, in which "ID" is the Canvas id. */
export function canvasAttemptReader(header: string[], rows: Row[]): (row: Row) => Omit<Attempt, 'answers'> {
  const identityIn = identityReader(header, rows, {
    name: [findColumn(header, 'name', 'student') ?? []].flat(),
    canvasId: [findColumn(header, 'id') ?? []].flat(),
  });
  const time = findTimeColumn(header);
  const attempt = findAttemptColumn(header);
  return ({ line, cells }) => ({
    line,
    identity: identityIn(cells),
    number: amountIn(cellAt(cells, attempt)) ?? undefined,
    time: cellAt(cells, time),
  });
}
