<script lang="ts">
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Field from '../../components/Field.svelte';
  import FileButton from '../../components/FileButton.svelte';
  import { pathsOf } from '../../shared/add-files.svelte';
  import type { Tables } from '../../shared/drops.svelte';

  let { onadd }: { onadd: (tables: Tables) => void } = $props();
  let text = $state('');

  const read = (): void => onadd({ paths: [], pasted: text });
</script>

<Card>
  <Field
    label="Paste a table"
    help="Copy the cells in your spreadsheet, with the row of headings, and paste them here."
  >
    {#snippet children(control)}
      <textarea
        {...control}
        wrap="off"
        bind:value={text}
        oninput={(event) =>
          (event as Event as InputEvent).inputType === 'insertFromPaste' && text.includes('\n') && read()}
        {@attach (box) => void setTimeout(() => box.focus())}></textarea>
    {/snippet}
  </Field>
  <div class="row">
    <Button disabled={!text.trim()} onclick={read}>Preview</Button>
    <FileButton variant="quiet" onpick={async (files) => onadd({ paths: await pathsOf(files) })}>
      Choose files instead
    </FileButton>
  </div>
</Card>

<style>
  textarea {
    min-height: 10rem;
  }
</style>
