import type {
  ModelInfo,
  Preset,
  ProtocolName,
  SettingSchema,
  SettingValue,
  StudyChoices,
  StudyDraft,
  StudyKind,
} from '../../api/types';
import { unusedName } from '../shared/unused-name';
import { workspace } from '../shared/workspace.svelte';
import { withDefaults } from '../training/setting-rules';
import { type DomainChoice, draftDomainOf, newDomain } from './domain-choice';
import { outsideArmOf, type OutsideRow } from './outside-rows';
import { type LabelContext, labelsOf, type ArmRow } from './row-labels';
import { parseValues, valuesText } from './values';

type Schemas = ModelInfo['settings']['properties'];

const INTEGER: SettingSchema = { type: 'integer' };

/** All that the researcher has filled in. */
export type FormValues = Pick<
  StudyForm,
  'name' | 'logs' | 'domains' | 'rows' | 'outside' | 'mode' | 'samples' | 'varied' | 'seeds' | 'folds' | 'foldCount'
>;

/** A study as it is being filled in. */
export class StudyForm {
  name = $state('');
  logs = $state<{ id: string; protocol?: ProtocolName; testFrom?: string; seededFolds?: boolean }[]>([]);
  domains = $state<DomainChoice[]>([]);
  rows = $state<ArmRow[]>([]);
  outside = $state<OutsideRow[]>([]);
  mode = $state<StudyDraft['vary']['mode']>('grid');
  samples = $state(20);
  varied = $state<{ key: string; text: string }[]>([]);
  seeds = $state('1');
  folds = $state('');
  foldCount = $state(5);
  /** The preset's, which a log gets as it is chosen. */
  readonly protocol?: ProtocolName;

  constructor(
    readonly kind: StudyKind,
    private readonly choices: StudyChoices,
    private readonly preset?: Preset,
  ) {
    this.name = preset?.name ?? 'New study';
    const { datasets } = workspace;
    const { collection, protocol } = preset ?? {};
    this.protocol = protocol;
    const suited = collection
      ? datasets.filter(({ formatTitle }) => formatTitle.toLowerCase().includes(collection))
      : [];
    if (kind === 'tracing')
      this.logs = (suited.length > 0 ? suited : datasets.slice(0, 1)).map(({ id }) => ({ id, protocol }));
    else this.addDomain();
    if (!preset) {
      this.addRow(this.models[0].name);
      return;
    }
    this.rows = preset.arms.map((arm) => ({
      typedLabel: '',
      model: arm.model,
      asPublished: Boolean(arm.preset),
      settings: { ...arm.settings },
      preset: arm,
    }));
    this.mode = preset.vary.mode;
    this.samples = preset.vary.samples ?? this.samples;
    this.varied = Object.entries(preset.vary.settings).map(([key, values]) => ({ key, text: valuesText(values) }));
    this.seeds = valuesText(preset.seeds);
  }

  get values(): FormValues {
    const { name, logs, domains, rows, outside, mode, samples, varied, seeds, folds, foldCount } = this;
    return { name, logs, domains, rows, outside, mode, samples, varied, seeds, folds, foldCount };
  }

  /** Leaves out the data that has been deleted since. */
  restore(values: FormValues): void {
    const idIfStored = (id: string | undefined, stored: { id: string }[]): string | undefined =>
      stored.find((one) => one.id === id)?.id;
    Object.assign(this, values);
    this.logs = values.logs.filter(({ id }) => idIfStored(id, workspace.datasets));
    this.domains = values.domains
      .filter(({ answers, test }) => idIfStored(answers ?? test, workspace.answerSets))
      .map((domain) => ({
        ...domain,
        test: idIfStored(domain.test, workspace.answerSets),
        textbook: idIfStored(domain.textbook, workspace.textbooks),
      }));
  }

  get labelContext(): LabelContext {
    return {
      titleOf: (model) => this.models.find(({ name }) => name === model)?.title ?? model,
      schemasOf: (model, asPublished) => this.schemasOf(model, asPublished),
      varied: this.varied.map(({ key }) => key),
    };
  }

  get labels(): string[] {
    return labelsOf(this.rows, this.labelContext);
  }

  get setNames(): string[] {
    return (this.kind === 'tracing' ? this.logSets() : this.domains).map(({ name }) => name);
  }

  get models(): { name: string; title: string }[] {
    if (this.kind === 'tracing') return workspace.models;
    // `bases` lists the small ready grader first. It goes last here, since the paper's method starts from a plain base.
    const [small, ...plain] = this.choices.bases;
    return [...plain, { ...small, title: `${small.title}, fine-tuned` }, ...this.choices.shipped];
  }

  schemasOf(model: string, asPublished = false): Schemas {
    const info = workspace.model(model);
    if (this.kind === 'tracing')
      return withDefaults(info?.settings.properties ?? {}, asPublished ? info?.asPublished : {});
    const { shipped, shippedSettings, gradingSettings } = this.choices;
    return (shipped.some(({ name }) => name === model) ? shippedSettings : gradingSettings).properties;
  }

  /** The settings that any of the rows has. */
  get schemas(): Schemas {
    return Object.assign({}, ...this.rows.toReversed().map(({ model }) => this.schemasOf(model)));
  }

  addRow(model: string): void {
    this.rows.push({ typedLabel: '', model, settings: {} });
  }

  addDomain(answerSetId?: string): void {
    const used = this.domains.flatMap(({ answers, test }) => [answers, test]);
    const set =
      workspace.answerSets.find(({ id }) => (answerSetId ? id === answerSetId : !used.includes(id))) ??
      workspace.answerSets.at(0);
    const taken = this.domains.map(({ name }) => name);
    if (set) this.domains.push(newDomain(unusedName(set.name, taken), set.id, this.preset));
  }

  addVaried(key: string): void {
    const schema = this.schemas[key];
    const values = schema.enum ?? (schema.type === 'boolean' ? [false, true] : [schema.default as SettingValue]);
    this.varied.push({ key, text: valuesText(values) });
  }

  /** Throws an error that says what to correct. */
  draft(): StudyDraft {
    const { labels } = this;
    const arms = this.rows.map(({ model, asPublished, settings }, row) => ({
      label: labels[row],
      model,
      ...(asPublished && { preset: 'as-published' as const }),
      settings: { ...settings },
    }));
    const splits = this.draftOfSplits();
    if (arms.length + this.outside.length === 0) throw new Error('Add at least one model.');
    const settings = this.varied.map(({ key, text }) => {
      const schema = this.schemas[key] ?? {};
      return [key, parseValues(schema.title ?? key, text, schema)];
    });
    return {
      ...splits,
      arms: [...arms, ...this.outside.map(outsideArmOf)],
      vary: {
        mode: this.mode,
        settings: Object.fromEntries(settings),
        ...(this.mode === 'random' && { samples: this.samples }),
      },
      seeds: parseValues('Seeds', this.seeds, INTEGER) as number[],
    };
  }

  /** The data and how it is split, with a row that stands in for the models. */
  draftOfSplits(): StudyDraft {
    if (this.logs.length + this.domains.length === 0) throw new Error('Choose at least one data set.');
    if ([this.name, ...this.domains.map(({ name }) => name)].some((name) => !name.trim()))
      throw new Error('The study, and each of its domains, needs a name.');
    const arms = [{ label: 'Outside', model: 'outside', settings: {}, predictions: [] }];
    const design = { name: this.name, arms, vary: { mode: this.mode, settings: {} }, seeds: [1] };
    return this.kind === 'tracing'
      ? { ...design, kind: 'tracing', ...this.tracingData() }
      : { ...design, kind: 'grading', sets: this.domains.map(draftDomainOf) };
  }

  private logSets(): Extract<StudyDraft, { kind: 'tracing' }>['sets'] {
    const names: string[] = [];
    return this.logs.map(({ id, protocol, testFrom, seededFolds }) => {
      const dataset = workspace.datasets.find((dataset) => dataset.id === id);
      const name = unusedName(dataset?.name ?? 'Deleted data set', names);
      names.push(name);
      const split = workspace.protocol(protocol)?.byTime
        ? { testFrom: testFrom?.trim() || undefined }
        : { useGivenSplit: seededFolds ? false : undefined };
      return { name, log: { id }, protocol, ...split };
    });
  }

  private tracingData(): Pick<Extract<StudyDraft, { kind: 'tracing' }>, 'sets' | 'folds' | 'foldCount'> {
    const folds = this.folds.trim() ? (parseValues('Folds to run', this.folds, INTEGER) as number[]) : undefined;
    return { sets: this.logSets(), folds, foldCount: this.foldCount };
  }
}
