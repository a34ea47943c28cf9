import { expect, it } from 'vitest';
import { labelsOf, type ArmRow } from '../../src/renderer/studies/row-labels';

const preset = { label: 'AKT without Rasch', model: 'akt', settings: { rasch: false } };
const fromPreset: ArmRow = { typedLabel: '', model: 'akt', settings: { rasch: false }, preset };

const labels = (changes: Partial<ArmRow>[], varied: string[] = []) =>
  labelsOf(
    changes.map((change) => ({ ...fromPreset, ...change })),
    {
      titleOf: (model) => model.toUpperCase(),
      schemasOf: (model) => ({ width: { default: 64 }, ...(model === 'akt' && { rasch: { default: true } }) }),
      varied,
    },
  );

it.each<[string, Partial<ArmRow>, string]>([
  ["is the preset's while nothing is changed", {}, 'AKT without Rasch'],
  ["is the preset's again once a change is undone", { settings: { width: 64, rasch: false } }, 'AKT without Rasch'],
  ['follows the model', { model: 'bkt', settings: {} }, 'BKT'],
  ['follows a setting that the preset is named for', { settings: { rasch: true } }, 'AKT'],
  ['follows any other setting', { settings: { rasch: false, width: 8 } }, 'AKT (width=8, rasch=false)'],
  ['is what was typed, whatever changes', { typedLabel: ' Ours ', model: 'bkt' }, 'Ours'],
])("a row's label %s", (_, change, label) => expect(labels([change])).toEqual([label]));

it('a label claims no value for a setting that the study varies', () => {
  expect(labels([{}], ['rasch'])).toEqual(['AKT']);
  expect(labels([{}], ['width'])).toEqual(['AKT without Rasch']);
});

it('an automatic label gives way to another row, and to a typed one', () => {
  const plain = { model: 'bkt', settings: {} };
  expect(labels([plain, plain, { typedLabel: 'BKT' }])).toEqual(['BKT 2', 'BKT 3', 'BKT']);
});
