import type { Arm, ModelInfo } from '../../api/types';
import { unusedName } from '../shared/unused-name';

/** A model with its settings, which is a row of the study's table. */
export interface ArmRow extends Pick<Arm, 'model' | 'settings'> {
  /** Whether its settings go on top of those of the model's paper. */
  asPublished?: boolean;
  /** Empty unless the researcher has named the row. */
  typedLabel: string;
  /** The row of the preset that it started as. */
  preset?: Arm;
}

export interface LabelContext {
  titleOf(model: string): string;
  schemasOf(model: string, asPublished?: boolean): ModelInfo['settings']['properties'];
  /** The settings whose values the study varies. Tables give their values, so labels leave them out. */
  varied: string[];
}

const LONGEST_LABEL = 190;

const withChanges = (name: string, changes: string[]): string =>
  (changes.length > 0 ? `${name} (${changes.join(', ')})` : name).slice(0, LONGEST_LABEL);

/** The settings that are in use and are not the model's defaults, in the model's order. */
export function changesOf({ model, asPublished, settings }: ArmRow, { schemasOf, varied }: LabelContext): string[] {
  const changes = Object.entries(schemasOf(model, asPublished)).flatMap(([key, schema]) =>
    key in settings && settings[key] !== schema.default && !varied.includes(key) ? [`${key}=${settings[key]}`] : [],
  );
  return asPublished ? ['as published', ...changes] : changes;
}

/**
 * The preset's label with what was changed since. Undefined once the label may be untrue: a row is named for whatever
 * sets it apart from the preset's other rows.
 */
function presetLabel(row: ArmRow, presets: Arm[], context: LabelContext): string | undefined {
  const { preset } = row;
  if (!preset || Boolean(preset.preset) !== Boolean(row.asPublished)) return undefined;
  const others = presets.filter(({ label }) => label !== preset.label);
  const isShared = (valueOf: (arm: Arm) => unknown): boolean =>
    others.length > 0 ? others.every((other) => valueOf(other) === valueOf(preset)) : valueOf(preset) === undefined;
  const edits = row.model === preset.model ? [] : [context.titleOf(row.model)];
  if (edits.length > 0 && !isShared(({ model }) => model)) return undefined;
  for (const [key, schema] of Object.entries(context.schemasOf(row.model, row.asPublished))) {
    const value = row.settings[key] ?? schema.default;
    const isVaried = context.varied.includes(key);
    if (!isVaried && value === (preset.settings[key] ?? schema.default)) continue;
    if (!isShared(({ settings }) => settings[key])) return undefined;
    if (!isVaried) edits.push(`${key}=${value}`);
  }
  return withChanges(preset.label, edits);
}

/** What the researcher typed, the preset's label while it is true of the row, or else the model and its changes. */
export function labelsOf(rows: ArmRow[], context: LabelContext): string[] {
  const labels = rows.map(({ typedLabel }) => typedLabel.trim());
  const presets = rows.flatMap(({ preset }) => preset ?? []);
  for (const [index, row] of rows.entries()) {
    const automatic =
      presetLabel(row, presets, context) ?? withChanges(context.titleOf(row.model), changesOf(row, context));
    labels[index] ||= unusedName(automatic, labels);
  }
  return labels;
}
