import type {
  ClassPreview,
  FileDoubt,
  FileOptions,
  ImportTarget,
  MergeChoices,
  Sameness,
  Submissions,
} from '../../../api/types';
import { api } from '../../connection';
import type { ClassPlace } from '../../shared/add-files.svelte';
import { receiveTables, type Tables } from '../../shared/drops.svelte';
import { fileNameOf } from '../../shared/format';
import { Query } from '../../shared/query.svelte';

/** What the API calls a pasted table. */
export const PASTED = 'Pasted table';

/** A preview with the reading that it was made from, since its positions mean nothing in another. */
export interface Shown extends ClassPreview {
  submissions: Submissions;
}

/** An import on its way from files to a class. Create it inside a component. */
export class ClassImport {
  tables = $state.raw<Tables>({ paths: [] });
  /** The teacher's corrections, by the name of the file. */
  byFile = $state.raw<Record<string, FileOptions>>({});
  sameness = $state.raw<Sameness>({});
  choices = $state.raw<MergeChoices>({});
  typedNames = $state<{ className?: string; assignmentName?: string }>({});
  /** Stays when a choice is refused, so that the choice can be taken back. */
  shown = $state.raw<Shown>();
  #where = $state.raw<{ near?: ImportTarget; target?: ImportTarget }>({});

  readonly reading = new Query(async (signal) =>
    this.isEmpty
      ? null
      : api.classImports.read(
          { ...this.tables, options: { byFile: this.byFile }, sameness: this.sameness },
          { signal },
        ),
  );

  readonly preview = new Query(async (signal) => {
    const submissions = this.reading.value?.submissions;
    if (this.reading.loading) return;
    const preview =
      submissions &&
      (await api.classImports.preview({ submissions, ...this.#where, choices: this.choices }, { signal }));
    if (!signal.aborted) this.shown = submissions && preview ? { ...preview, submissions } : undefined;
  });

  constructor(paths: string[], near: ClassPlace) {
    this.tables = { paths, pasted: receiveTables((more) => this.add(more)) };
    this.#where = { near };
  }

  get isEmpty(): boolean {
    return this.tables.paths.length === 0 && this.tables.pasted === undefined;
  }

  get busy(): boolean {
    return this.reading.loading || this.preview.loading;
  }

  get undecided(): number {
    return this.shown?.students.filter(({ doubt }) => doubt && !doubt.decided).length ?? 0;
  }

  /** Those who may be someone else in the files. */
  get unsettled(): FileDoubt[] {
    return this.reading.value?.doubts.filter(({ position }) => !(position in this.sameness)) ?? [];
  }

  get toDecide(): number {
    return this.undecided + this.unsettled.length;
  }

  get ready(): boolean {
    return Boolean(this.shown) && !this.busy && !this.preview.error && this.toDecide === 0;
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

  readWith(name: string, options: FileOptions): void {
    this.byFile = { ...this.byFile, [name]: { ...this.byFile[name], ...options } };
    this.#readAgain(() => true);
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

  store({ submissions, target }: Shown): ReturnType<typeof api.classImports.store> {
    const [className, assignmentName] = [this.typedNames.className, this.typedNames.assignmentName].map(
      (name) => name?.trim() || undefined,
    );
    return api.classImports.store({ submissions, ...target, className, assignmentName, choices: this.choices });
  }
}
