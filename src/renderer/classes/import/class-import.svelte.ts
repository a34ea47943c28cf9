import type {
  FileDoubt,
  ClassFileOptions,
  ImportTarget,
  MappableTable,
  MergeChoices,
  Sameness,
} from '../../../api/types';
import { api } from '../../connection';
import { type ClassPlace, isMarkScheme } from '../../shared/add-files.svelte';
import { receiveTables, type Tables } from '../../shared/drops.svelte';
import { fileNameOf } from '../../shared/format';
import { Query } from '../../shared/query.svelte';

/** What the API calls a pasted table. */
export const PASTED = 'Pasted table';

export type ClassPreview = Awaited<ReturnType<typeof api.classImports.preview>>;

/** An import on its way from files to a class. Create it inside a component. */
export class ClassImport {
  tables = $state.raw<Tables>({ paths: [] });
  /** The teacher's corrections, by the name of the file. */
  byFile = $state.raw<Record<string, ClassFileOptions>>({});
  sameness = $state.raw<Sameness>({});
  choices = $state.raw<MergeChoices>({});
  typedNames = $state<{ className?: string; assignmentName?: string }>({});
  /** Stays when a choice is refused, so that the choice can be taken back. */
  shown = $state.raw<ClassPreview>();
  #where = $state.raw<{ near?: ImportTarget; target?: ImportTarget }>({});
  #storing?: Promise<unknown>;

  /** The API holds the import until this query is asked again or the screen is left. */
  readonly opened = new Query(async (signal) => {
    if (this.isEmpty) return;
    const request = {
      ...this.tables,
      paths: this.#tablePaths,
      options: { byFile: this.byFile },
      sameness: this.sameness,
    };
    const open = new AbortController();
    // The abort could overtake a store that has been sent, and drop its import.
    signal.addEventListener('abort', () => Promise.allSettled([this.#storing]).then(() => open.abort()));
    const stream = await api.classImports.read(request, { signal: open.signal });
    return (await stream.next()).value ?? undefined;
  });

  readonly preview = new Query(async (signal) => {
    const opened = this.opened.value;
    if (this.opened.loading) return;
    const preview =
      opened?.refusal === null
        ? await api.classImports.preview(
            { importId: opened.importId, ...this.#where, choices: this.choices },
            { signal },
          )
        : undefined;
    if (!signal.aborted) this.shown = preview;
  });

  constructor(paths: string[], near: ClassPlace) {
    this.tables = { paths, pasted: receiveTables((more) => this.add(more)) };
    this.#where = { near };
  }

  /** The mark scheme among the files, which has a preview of its own once the rest is stored. */
  get schemePath(): string | undefined {
    return this.tables.paths.findLast(isMarkScheme);
  }

  get #tablePaths(): string[] {
    return this.tables.paths.filter((path) => !isMarkScheme(path));
  }

  get isEmpty(): boolean {
    return this.#tablePaths.length === 0 && this.tables.pasted === undefined;
  }

  get busy(): boolean {
    return this.opened.loading || this.preview.loading;
  }

  get isShownOpen(): boolean {
    return !this.opened.loading && this.shown?.importId === this.opened.value?.importId;
  }

  get undecidedCount(): number {
    return this.shown?.students.filter(({ doubt }) => doubt && !doubt.decided).length ?? 0;
  }

  /** Those who may be someone else in the files. */
  get openFileDoubts(): FileDoubt[] {
    return this.opened.value?.doubts.filter(({ position }) => !(position in this.sameness)) ?? [];
  }

  get doubtCount(): number {
    return this.undecidedCount + this.openFileDoubts.length;
  }

  /** A table whose numbers may be answers or points. */
  get unsureTable(): MappableTable | undefined {
    return this.opened.value?.tables.find(({ cells }) => cells === 'either');
  }

  get ready(): boolean {
    if (this.unsureTable || this.shown?.sheet?.problem) return false;
    return Boolean(this.shown) && !this.busy && !this.preview.error && this.doubtCount === 0;
  }

  /** A file with the name of one that is here is a mended copy, and takes its place. */
  add({ paths, pasted = this.tables.pasted }: Tables): void {
    const kept = this.tables.paths.filter((path) => !paths.map(fileNameOf).includes(fileNameOf(path)));
    const replaced = [...paths.map(fileNameOf), ...(pasted === this.tables.pasted ? [] : [PASTED])];
    this.tables = { paths: [...kept, ...paths], pasted };
    this.#readAgain((name) => !replaced.includes(name));
  }

  keepOnly(tables: Tables): void {
    this.tables = tables;
    this.#readAgain((name) =>
      name === PASTED ? tables.pasted !== undefined : tables.paths.map(fileNameOf).includes(name),
    );
  }

  readWith(name: string, options: ClassFileOptions): void {
    this.byFile = { ...this.byFile, [name]: { ...this.byFile[name], ...options } };
    this.#readAgain(() => true);
  }

  /** For every sheet of points. No student or question moves, so what was said of them stays. */
  setMaximum(label: string, maximum: number): void {
    for (const { name, cells } of this.opened.value?.tables ?? []) {
      const options = this.byFile[name];
      if (cells !== 'points') continue;
      this.byFile = { ...this.byFile, [name]: { ...options, cells, maxima: { ...options?.maxima, [label]: maximum } } };
    }
  }

  /** Columns that were chosen for a file may be in other places in its next copy. */
  #readAgain(keepsOptions: (name: string) => boolean): void {
    this.byFile = Object.fromEntries(Object.entries(this.byFile).filter(([name]) => keepsOptions(name)));
    this.sameness = {};
    this.choices = {};
  }

  /** The students' positions move, so what was said of them is asked again. */
  settle(sameness: Sameness): void {
    this.sameness = { ...this.sameness, ...sameness };
    this.choices = { ...this.choices, students: {} };
  }

  chooseClass(classId: string | undefined): void {
    this.#where = classId ? { near: { classId } } : { target: {} };
    this.choices = {};
  }

  chooseAssignment(assignmentId: string | undefined): void {
    this.#where = { target: { classId: this.shown?.target.classId, assignmentId } };
    this.choices = { students: this.choices.students };
  }

  decide<Kind extends keyof MergeChoices>(kind: Kind, decisions: MergeChoices[Kind]): void {
    this.choices = { ...this.choices, [kind]: { ...this.choices[kind], ...decisions } };
  }

  store({ importId, target }: ClassPreview): ReturnType<typeof api.classImports.store> {
    const className = this.typedNames.className?.trim() || undefined;
    const assignmentName = this.typedNames.assignmentName?.trim() || undefined;
    const stored = api.classImports.store({ importId, ...target, className, assignmentName, choices: this.choices });
    this.#storing = stored;
    return stored;
  }
}
