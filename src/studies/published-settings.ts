import { findModel, parseSettings } from '../tracing/models';
import type { Arm } from './study';

/** Whether a published figure can stand beside a model with these settings. `rasch` chooses between published AKTs. */
export function hasPublishedSettings(model: string, settings: Arm['settings']): boolean {
  return Object.entries(parseSettings(findModel(model))).every(
    ([key, usual]) => key === 'rasch' || (settings[key] ?? usual) === usual,
  );
}
