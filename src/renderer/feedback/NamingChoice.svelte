<!-- Chooses how the PDFs are named. An LMS needs its own file, and until one is chosen `naming` is undefined. -->
<script lang="ts">
  import type { FeedbackPlan, Naming } from '../../api/types';
  import FileButton from '../components/FileButton.svelte';
  import Select from '../components/Select.svelte';
  import { pathsOf } from '../shared/add-files.svelte';
  import type { Choice } from '../shared/choices';
  import { fileNameOf } from '../shared/format';

  let { plan, naming = $bindable() }: { plan?: FeedbackPlan; naming: Naming | undefined } = $props();

  const SYSTEMS = {
    moodle: {
      button: 'Choose the grading worksheet',
      help: 'Moodle knows each file by a number in the assignment’s grading worksheet. Upload the zip with “Upload multiple feedback files in a zip”. It is not for quizzes or group assignments.',
    },
    canvas: {
      button: 'Choose the zip of submissions',
      help: 'Canvas takes a file only in reply to a PDF that the student uploaded. Get the zip with “Download Submissions”, and send the new one with “Re-Upload Submissions”. It is not for quizzes or group assignments.',
    },
  };

  let kind = $state<Naming['kind']>('names');

  const kinds = $derived<Choice<Naming['kind']>[]>([
    { value: 'names', label: 'Handing out, by student' },
    { value: 'moodle', label: 'Uploading to Moodle' },
    ...(plan?.hasCanvasIds || kind === 'canvas' ? [{ value: 'canvas' as const, label: 'Uploading to Canvas' }] : []),
  ]);

  function choose(chosen: Naming['kind']): void {
    kind = chosen;
    naming = chosen === 'names' ? { kind: chosen } : undefined;
  }

  async function pick(files: File[]): Promise<void> {
    const [path] = await pathsOf(files.slice(0, 1));
    naming = kind === 'moodle' ? { kind, path, matches: {} } : { kind: 'canvas', path };
  }
</script>

<div class="choice"><Select label="Name the PDFs for" value={kind} choices={kinds} onchange={choose} /></div>
{#if kind !== 'names'}
  <p class="muted small">{SYSTEMS[kind].help}</p>
  <div class="row">
    <FileButton multiple={false} onpick={pick}>{SYSTEMS[kind].button}</FileButton>
    {#if naming && naming.kind !== 'names'}<span class="muted small">{fileNameOf(naming.path)}</span>{/if}
  </div>
{/if}
{#if naming?.kind === 'moodle'}
  {const moodle = $derived(naming)}
  {#each plan?.doubtful ?? [] as { line, name, reason, candidates } (line)}
    <div class="choice">
      <Select
        label="Who is {name} on line {line}?"
        help={reason}
        value={moodle.matches[line] ?? null}
        choices={[
          { value: null, label: 'Send this row no PDF' },
          ...candidates.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onchange={(id: number | null) => (naming = { ...moodle, matches: { ...moodle.matches, [line]: id } })}
      />
    </div>
  {/each}
{/if}

<style>
  .choice {
    max-width: 22rem;
  }
</style>
