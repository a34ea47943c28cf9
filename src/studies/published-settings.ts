import { findModel, parseSettings } from '../tracing/models';
import type { Arm } from './study';

/**
 * Whether a published figure can stand beside a model with these settings: its defaults, or those of its paper. AKT is
 * published with and without `rasch`.
 */
export function hasPublishedSettings(name: string, settings: Arm['settings']): boolean {
  const model = findModel(name);
  const complete: Record<string, unknown> = { ...parseSettings(model), ...settings };
  return [{}, model.asPublished].some((given) =>
    Object.entries(parseSettings(model, given)).every(([key, value]) => key === 'rasch' || complete[key] === value),
  );
}
