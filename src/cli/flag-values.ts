import { InvalidArgumentError } from 'commander';

/** A flag such as `--seed 3`. */
export function parseWhole(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** Adds one `--set key=value`. The key may be written mask-rate, mask_rate or maskRate. */
export function collectSetting(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, value] = /^([^=]+)=(.+)$/.exec(text)?.map((part) => part.trim()) ?? [];
  if (!key || !value) throw new InvalidArgumentError('Write it as key=value, such as epochs=50.');
  const name = key.replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());
  if (value === 'true' || value === 'false') return { ...earlier, [name]: value === 'true' };
  return { ...earlier, [name]: Number.isNaN(Number(value)) ? value : Number(value) };
}
