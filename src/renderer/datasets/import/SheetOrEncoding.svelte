<script lang="ts">
  import Select from '../../components/Select.svelte';

  interface Props {
    /** A workbook's sheets. A text file has none, and has an encoding instead. */
    sheets?: string[];
    /** The encoding that the text was read in. */
    detected?: string | null;
    options: { sheet?: string; encoding?: string };
    onchange: (changed: { sheet?: string; encoding?: string; columns?: undefined }) => void;
  }

  let { sheets = [], detected, options, onchange }: Props = $props();

  const AUTOMATIC = { value: undefined, label: 'Automatic' };
  const ENCODINGS = [
    { value: 'utf-8', label: 'UTF-8' },
    { value: 'utf-16', label: 'UTF-16' },
    { value: 'windows-1252', label: 'Western European (Windows-1252)' },
    { value: 'macintosh', label: 'Western European (Mac)' },
    { value: 'windows-1250', label: 'Central European (Windows-1250)' },
    { value: 'windows-1251', label: 'Cyrillic (Windows-1251)' },
    { value: 'windows-1253', label: 'Greek (Windows-1253)' },
    { value: 'windows-1254', label: 'Turkish (Windows-1254)' },
    { value: 'windows-1255', label: 'Hebrew (Windows-1255)' },
    { value: 'windows-1256', label: 'Arabic (Windows-1256)' },
    { value: 'gb18030', label: 'Simplified Chinese (GB 18030)' },
    { value: 'big5', label: 'Traditional Chinese (Big5)' },
    { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
    { value: 'euc-kr', label: 'Korean (EUC-KR)' },
  ];

  const detectedName = $derived(
    options.encoding ? undefined : ENCODINGS.find(({ value }) => value === detected)?.label,
  );
</script>

{#if sheets.length > 0}
  <Select
    label="Sheet"
    value={options.sheet}
    choices={[AUTOMATIC, ...sheets.map((sheet) => ({ value: sheet, label: sheet }))]}
    onchange={(sheet) => onchange({ sheet, columns: undefined })}
  />
{:else}
  <Select
    label="Encoding"
    help="Change it if accents look wrong."
    value={options.encoding}
    choices={[
      detectedName ? { ...AUTOMATIC, label: `Detected: ${detectedName.replace(/.*\((.*)\)/, '$1')}` } : AUTOMATIC,
      ...ENCODINGS,
    ]}
    onchange={(encoding) => onchange({ encoding })}
  />
{/if}
