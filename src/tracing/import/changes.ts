import type { RowChange } from './types';

/** What is done to a row, and why. */
export type Treatment = Pick<RowChange, 'action' | 'reason'>;

export const dropped = (reason: string): Treatment => ({ action: 'dropped', reason });
export const converted = (reason: string): Treatment => ({ action: 'converted', reason });

/** What was done to the rows of one file. Treatments are told apart by identity, and lines come in rising order. */
export class Changes {
  private readonly byTreatment = new Map<Treatment, RowChange>();

  constructor(private readonly file: string) {}

  add(treatment: Treatment, line: number): void {
    let change = this.byTreatment.get(treatment);
    if (!change) this.byTreatment.set(treatment, (change = { ...treatment, file: this.file, count: 0, lines: [] }));
    change.count++;
    const last = change.lines.at(-1);
    if (last && line <= last[1] + 1) last[1] = line;
    else change.lines.push([line, line]);
  }

  list(): RowChange[] {
    return [...this.byTreatment.values()];
  }
}
