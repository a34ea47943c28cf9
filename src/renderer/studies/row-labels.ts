import type { Arm, ModelInfo } from '../../api/types';
import { unusedName } from '../shared/unused-name';

/** A model with its settings, which is a row of the study's table. */
export interface ArmRow extends Omit<Arm, 'label'> {
  /** Empty unless the researcher has named the row. */
  typedLabel: string;
  /** The row of the preset that it started as. */
  preset?: Arm;
}

export interface LabelContext {
  titleOf(model: string): string;
  schemasOf(model: string): ModelInfo['settings']['properties'];
  /** The settings whose values the study varies. Tables give their values, so labels leave them out. */
  varied: string[];
}

const LONGEST_LABEL = 190;

/** The settings that are in use and are not the model's defaults, in the model's order. */
export function changesOf({ model, settings }: Omit<Arm, 'label'>, { schemasOf, varied }: LabelContext): string[] {
  return Object.entries(schemasOf(model)).flatMap(([key, schema]) =>
    key in settings && settings[key] !== schema.default && !varied.includes(key) ? [`${key}=${settings[key]}`] : [],
  );
}

function automaticLabel(row: ArmRow, context: LabelContext): string {
  const changes = changesOf(row, context).join(', ');
  const { preset } = row;
  if (preset?.model === row.model && changesOf(preset, { ...context, varied: [] }).join(', ') === changes)
    return preset.label;
  return `${context.titleOf(row.model)}${changes && ` (${changes})`}`.slice(0, LONGEST_LABEL);
}

/** What the researcher typed, the preset's label while the row is the preset's, or else the model and its changes. */
export function labelsOf(rows: ArmRow[], context: LabelContext): string[] {
  const labels = rows.map(({ typedLabel }) => typedLabel.trim());
  for (const [index, row] of rows.entries()) labels[index] ||= unusedName(automaticLabel(row, context), labels);
  return labels;
}
