<!-- Copies a class's marks to train on, and asks which class if there are several. With none it shows nothing. -->
<script lang="ts">
  import { Users } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Notice from '../components/Notice.svelte';
  import { explainError } from '../shared/format';
  import { outline } from '../shared/outline.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { copyClass, type CopyKind, newsOf } from './copy-class';

  interface Props {
    kind: CopyKind;
    size?: 'small' | 'medium';
    oncopy?: (id: string) => void;
  }

  let { kind, size, oncopy }: Props = $props();

  let choosing = $state(false);
  let refusal = $state<string>();

  async function use(classId: string): Promise<void> {
    // Read first, since an empty state takes this button away as soon as the copy is listed.
    const then = oncopy;
    const copy = await copyClass(classId, kind);
    choosing = false;
    showToast({ tone: 'good', message: newsOf(copy) });
    then?.(copy.id);
  }

  async function begin(): Promise<void> {
    refusal = undefined;
    if (outline.classes.length === 1) await use(outline.classes[0].id);
    else choosing = true;
  }
</script>

{#if outline.classes.length > 0}
  <Button icon={Users} {size} onclick={begin}>Use a class</Button>
{/if}

{#if choosing}
  <Dialog title="Use a class" onclose={() => (choosing = false)}>
    <p class="muted">Its marks are copied as they are now, without the students’ names.</p>
    <ul class="panel">
      {#each outline.classes as { id, name } (id)}
        <li class="card-row beside apart">
          <span class="wraps">{name}</span>
          <Button
            size="small"
            label="Use {name}"
            onclick={() => use(id).catch((error) => (refusal = explainError(error)))}
          >
            Use
          </Button>
        </li>
      {/each}
    </ul>
    {#if refusal}<Notice tone="danger">{refusal}</Notice>{/if}
  </Dialog>
{/if}

<style>
  ul {
    max-height: 50vh;
    overflow-y: auto;
  }
  li:first-child {
    border-top: 0;
  }
</style>
