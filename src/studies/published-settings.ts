import { findModel, parseSettings } from '../tracing/models';
import type { Arm } from './study';

/** Whether a published figure can stand beside a model with these settings. AKT is published with and without `rasch`. */
export function hasPublishedSettings(model: string, settings: Arm['settings']): boolean {
  return Object.entries(parseSettings(findModel(model))).every(
    ([key, byDefault]) => key === 'rasch' || (settings[key] ?? byDefault) === byDefault,
  );
}
