import type { MarkerShare, PackStanding, SharingPlan } from '../../api/types';
import type { Choice } from '../shared/choices';

export type Part = number | string;
type PartKind = Exclude<SharingPlan['by'], 'share'>;

interface MarkerRow {
  name: string;
  /** The lead's own share, which goes by her name. */
  isOwn: boolean;
  weight: number | null;
  /** Missing until the lead changes who has what. */
  parts: Partial<Record<PartKind, Part[]>>;
}

const newRow = (name = '', isOwn = false): MarkerRow => ({ name, isOwn, weight: 1, parts: {} });

/** What the lead has chosen in the form that hands out packs. */
export class SharingForm {
  lead = $state('');
  by = $state<SharingPlan['by']>('share');
  overlap = $state<number | null>(10);
  withNames = $state(false);
  includeMarked = $state(false);
  includeOut = $state(false);
  /** The ids of the questions that she has unticked, and of the masked names that she keeps. */
  leftOut = $state<number[]>([]);
  kept = $state<string[]>([]);
  rows = $state<MarkerRow[]>([]);

  /** Late work goes to the markers of the `earlier` packs, unless she says otherwise. */
  constructor(
    readonly choices: Record<PartKind, Choice<Part>[]>,
    lead: string,
    earlier: PackStanding[],
  ) {
    const standing = earlier.filter(({ withdrawnAt }) => withdrawnAt === null);
    const known = standing
      .filter((pack, place) => standing.findIndex(({ marker }) => marker === pack.marker) === place)
      .map((pack) => newRow(pack.marker, pack.marker === pack.lead));
    this.lead = lead;
    this.rows = known.length > 0 ? known : [newRow(), newRow()];
  }

  nameOf(row: MarkerRow): string {
    return (row.isOwn ? this.lead : row.name).trim();
  }

  add(isOwn = false): void {
    this.rows.push(newRow('', isOwn));
  }

  remove(row: MarkerRow): void {
    this.rows = this.rows.filter((other) => other !== row);
  }

  /** At first each marker has an equal run of the questions or sections. With too few to go round, they share them. */
  partsOf(row: MarkerRow, kind: PartKind): Part[] {
    if (this.rows.some(({ parts }) => parts[kind])) return row.parts[kind] ?? [];
    const all = this.choices[kind].map(({ value }) => value);
    const place = this.rows.indexOf(row);
    const start = Math.floor((place * all.length) / this.rows.length);
    return all.slice(start, Math.max(start + 1, Math.floor(((place + 1) * all.length) / this.rows.length)));
  }

  toggle(row: MarkerRow, kind: PartKind, part: Part): void {
    const shown = this.rows.map((each) => this.partsOf(each, kind));
    for (const [place, each] of this.rows.entries()) each.parts[kind] = shown[place];
    const own = this.partsOf(row, kind);
    row.parts[kind] = own.includes(part) ? own.filter((other) => other !== part) : [...own, part];
  }

  /** Without the markers' names, so that typing one asks for no new preview. */
  get plan(): SharingPlan & Record<'withNames' | 'includeMarked' | 'includeOut', boolean> & { questionIds?: number[] } {
    const { by, withNames, includeMarked, includeOut } = this;
    const markers = this.rows.map((row): MarkerShare => {
      if (by === 'share') return { name: '', weight: row.weight ?? 1 };
      const parts = [...this.partsOf(row, by)];
      return by === 'question'
        ? { name: '', questionIds: parts as number[] }
        : { name: '', sections: parts as string[] };
    });
    const all = this.choices.question.map(({ value }) => value as number);
    const questionIds = by === 'question' ? undefined : all.filter((id) => !this.leftOut.includes(id));
    return { by, markers, overlap: this.overlap ?? 0, withNames, includeMarked, includeOut, questionIds };
  }
}
