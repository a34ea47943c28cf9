import { expect, it } from 'vitest';
import { labelsOf, type ArmRow } from '../../src/renderer/studies/row-labels';

const preset = { label: 'AKT without Rasch', model: 'akt', settings: { rasch: false } };
const fromPreset: ArmRow = { typedLabel: '', model: 'akt', settings: { rasch: false }, preset };

const labels = (changes: Partial<ArmRow>[], varied: string[] = []) =>
  labelsOf(
    changes.map((change) => ({ ...fromPreset, ...change })),
    {
      titleOf: (model) => model.toUpperCase(),
      schemasOf: (model, asPublished) => ({
        width: { default: asPublished ? 256 : 64 },
        ...(model === 'akt' && { rasch: { default: true } }),
      }),
      varied,
    },
  );

it.each<[string, Partial<ArmRow>, string]>([
  ["is the preset's while nothing is changed", {}, 'AKT without Rasch'],
  ["is the preset's again once a change is undone", { settings: { width: 64, rasch: false } }, 'AKT without Rasch'],
  ['follows the model', { model: 'bkt', settings: {} }, 'BKT'],
  ['follows a setting that the preset is named for', { settings: { rasch: true } }, 'AKT'],
  ['says when it is as published', { asPublished: true, settings: { width: 256 } }, 'AKT (as published)'],
  ['counts changes from there', { asPublished: true, settings: { width: 64 } }, 'AKT (as published, width=64)'],
  ['gains any other setting', { settings: { rasch: false, width: 8 } }, 'AKT without Rasch (width=8)'],
  ['is what was typed, whatever changes', { typedLabel: ' Ours ', model: 'bkt' }, 'Ours'],
])("a row's label %s", (_, change, label) => expect(labels([change])).toEqual([label]));

it('a label claims no value for a setting that the study varies', () => {
  expect(labels([{}], ['rasch'])).toEqual(['AKT']);
  expect(labels([{}], ['width'])).toEqual(['AKT without Rasch']);
});

it("rows keep their preset's labels through changes to what they all share", () => {
  const presets = [
    { label: 'Plain', model: 'akt', settings: { width: 32 } },
    { label: 'Bare', model: 'akt', settings: { width: 32, rasch: false } },
  ];
  const edited = (settings: ArmRow['settings'], model = 'akt') =>
    labels(presets.map((preset) => ({ preset, model, settings: { ...preset.settings, ...settings } })));
  expect(edited({ width: 64 })).toEqual(['Plain (width=64)', 'Bare (width=64)']);
  expect(edited({}, 'dkt')[0]).toBe('Plain (DKT)');
  expect(edited({ rasch: false })).toEqual(['AKT (width=32, rasch=false)', 'Bare']);
});

it('an automatic label gives way to another row, and to a typed one', () => {
  const plain = { model: 'bkt', settings: {} };
  expect(labels([plain, plain, { typedLabel: 'BKT' }])).toEqual(['BKT 2', 'BKT 3', 'BKT']);
});
