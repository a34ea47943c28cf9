import { z } from 'zod';
import { setting, wholeUpTo } from '../../common/settings';
import { buildExtendedBkt } from './classical/extended-bkt';
import type { TracingModel } from './model';
import { LARGE_SAMPLE, usualSettings } from './settings';

const settingsSchema = z.strictObject({
  levels: setting(
    wholeUpTo(21),
    7,
    'Levels of student',
    "The values that a student's own parameters can take. 1 makes all students alike.",
  ),
  ability: setting(z.boolean(), true, 'Ability', "A student's level also moves the chances of a guess and a slip."),
  itemDifficulty: setting(z.boolean(), true, 'Item difficulty', 'Each item moves the chances of a guess and a slip.'),
  forgetting: setting(z.boolean(), true, 'Forgetting', 'A skill that was known can be lost again.'),
  ...usualSettings({ epochs: 60, patience: 4, validationSample: LARGE_SAMPLE }),
});

type Settings = z.infer<typeof settingsSchema>;

export const bktPlus: TracingModel<Settings> = {
  name: 'bkt-plus',
  title: 'BKT+',
  description:
    'BKT in which each student has their own ability, prior knowledge and rate of learning, with item difficulty and forgetting.',
  settings: settingsSchema,
  classical: true,
  asPublished: { ability: false, itemDifficulty: false, forgetting: false },
  effort: ({ levels, epochs }) => Math.min(epochs, 25) * levels,
  build: (settings, vocabulary) => buildExtendedBkt(settings, vocabulary),
};
