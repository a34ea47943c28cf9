import { findColumn } from '../../../tables/header';
import { cellAt, type Row } from '../../../tables/table';
import { amountIn } from '../../cells';
import { findAttemptColumn, findTimeColumn } from '../../columns/other-columns';
import { identityReader } from '../../columns/student-columns';
import type { Attempt } from '../../format';

/** Reads a row's student, sections, attempt number and time from any Canvas file, in which "ID" is the Canvas id. */
export function canvasAttemptReader(header: string[], rows: Row[]): (row: Row) => Omit<Attempt, 'answers'> {
  const identityIn = identityReader(header, rows, {
    name: [findColumn(header, 'name', 'student') ?? []].flat(),
    canvasId: [findColumn(header, 'id') ?? []].flat(),
  });
  const time = findTimeColumn(header);
  const attempt = findAttemptColumn(header);
  const section = findColumn(header, 'section', 'section names');
  const sectionIds = findColumn(header, 'section id', 'section ids');
  return ({ line, cells }) => ({
    line,
    identity: identityIn(cells),
    section: cellAt(cells, section).trim(),
    sectionCount: cellAt(cells, sectionIds).match(/\d+(?:\.0+)?/g)?.length,
    number: amountIn(cellAt(cells, attempt)) ?? undefined,
    time: cellAt(cells, time),
  });
}
