<script lang="ts">
  import type { AnswerRole, AnswerSetPreview } from '../../api/types';
  import Card from '../components/Card.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Select from '../components/Select.svelte';
  import ColumnMapper from '../datasets/import/ColumnMapper.svelte';
  import SheetOrEncoding from '../datasets/import/SheetOrEncoding.svelte';
  import { pathsOf } from '../shared/add-files.svelte';
  import { fileNameOf } from '../shared/format';
  import type { AnswerImportOptions } from './options';

  interface Props {
    table: AnswerSetPreview['table'];
    paths: string[];
    options: AnswerImportOptions;
    onchange: (changed: AnswerImportOptions) => void;
  }

  let { table, paths, options, onchange }: Props = $props();

  const ROLES: [AnswerRole, string][] = [
    ['question', 'Question'],
    ['questionId', 'Question id'],
    ['reference', 'Reference'],
    ['answer', 'Answer'],
    ['mark', 'Mark'],
    ['domain', 'Domain'],
    ['group', 'Student’s group'],
  ];

  let picked = $state<string>();

  // The questions may be one of the tables that were dropped together.
  const candidates = $derived([
    ...(paths.length > 1 ? paths.filter((path) => path !== picked && !/\.xml(\.gz)?$/i.test(path)) : []),
    ...(picked ? [picked] : []),
  ]);

  async function pickQuestions(files: File[]): Promise<void> {
    const [path] = await pathsOf(files);
    if (paths.length === 1 && paths[0] === path)
      throw new Error('That file holds the answers. Choose another for the questions.');
    picked = path;
    onchange({ questions: path });
  }
</script>

<Card title="How it is read" description="Change anything here and the preview is made again.">
  {#if table}
    <ColumnMapper roles={ROLES} {table} chosen={options.columns} onchange={(columns) => onchange({ columns })} />
  {/if}
  <div class="fields">
    <SheetOrEncoding sheets={table?.sheets} detected={table?.encoding} {options} {onchange} />
    <Select
      label="Questions file"
      help="A table that gives each question its references."
      value={options.questions}
      choices={[
        { value: undefined, label: 'None' },
        ...candidates.map((value) => ({ value, label: fileNameOf(value) })),
      ]}
      onchange={(questions) => onchange({ questions })}
    />
    <div class="pick"><FileButton multiple={false} onpick={pickQuestions}>Choose a questions file</FileButton></div>
  </div>
</Card>

<style>
  /* Level with the boxes, below their labels. */
  .pick {
    padding-top: calc(1.5 * var(--font-small) + 0.3rem);
  }
</style>
