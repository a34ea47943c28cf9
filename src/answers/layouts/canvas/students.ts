import { findColumn } from '../../../tables/header';
import { cellAt, type Row } from '../../../tables/table';
import { amountIn } from '../../cells';
import type { Attempt } from '../../format';
import { findAttemptColumn, findTimeColumn } from '../../columns/other-columns';
import { identityReader } from '../../columns/student-columns';

/** Reads who and when from any of Canvas's files, in which "ID" is Canvas's own. */
export function canvasAttemptReader(header: string[], rows: Row[]): (row: Row) => Omit<Attempt, 'answers'> {
  const identityIn = identityReader(header, rows, {
    name: [findColumn(header, 'name', 'student') ?? []].flat(),
    canvasId: [findColumn(header, 'id') ?? []].flat(),
  });
  const [time, attempt] = [findTimeColumn(header), findAttemptColumn(header)];
  return ({ line, cells }) => ({
    line,
    identity: identityIn(cells),
    number: amountIn(cellAt(cells, attempt)) ?? undefined,
    time: cellAt(cells, time),
  });
}
