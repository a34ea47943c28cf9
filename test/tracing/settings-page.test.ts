import { format } from 'prettier';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { adaptationSettings, fineTuningSettings } from '../../src/grading/settings';
import { tracingModels } from '../../src/tracing/models';

// `npx vitest run settings-page --update` writes the page anew.
it('docs/settings.md says what the schemas do', async () => {
  const stages = [
    { name: 'adapt', settings: adaptationSettings },
    { name: 'fine-tune', settings: fineTuningSettings },
  ];
  const sections = [...tracingModels, ...stages].map(({ name, settings }) => {
    const rows = Object.entries(z.toJSONSchema(settings).properties!).map(([key, schema]) => {
      const setting = schema as z.core.JSONSchema.JSONSchema;
      const choices = setting.type === 'boolean' ? [true, false] : setting.enum;
      const range = choices?.join(', ') ?? `${setting.minimum} to ${setting.maximum}`;
      return `| \`${key}\` | ${setting.default} | ${range} | ${setting.description} |`;
    });
    return [`## \`${name}\``, '', '| Setting | Default | Range | Meaning |', '|-|-|-|-|', ...rows].join('\n');
  });
  const page = ['# Settings', "Change these in the app's training forms, or with `--set key=value`.", ...sections];
  await expect(await format(page.join('\n\n'), { parser: 'markdown' })).toMatchFileSnapshot('../../docs/settings.md');
});
