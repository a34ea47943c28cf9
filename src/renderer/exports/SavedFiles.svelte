<!-- What counts as sent, and a way to say that something never was. -->
<script lang="ts">
  import type { ChangesSinceExport, Channel } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { api } from '../connection';
  import { dateTime } from '../shared/format';
  import { CHANNEL_WORDS } from './change-wording';

  interface Props {
    assignmentId: string;
    sent: ChangesSinceExport['sent'];
    onchange: () => void;
  }

  let { assignmentId, sent, onchange }: Props = $props();

  let forgetting = $state<Channel>();
</script>

<ul class="small" aria-label="What has been exported">
  {#each sent as { channel, students, sentAt } (channel)}
    <li class="row">
      <span class="muted">
        Saved {CHANNEL_WORDS[channel]}, for {countOf(students, 'student')}, last on {dateTime(sentAt)}.
      </span>
      <Button size="small" label="I never sent it: {CHANNEL_WORDS[channel]}" onclick={() => (forgetting = channel)}>
        I never sent it
      </Button>
    </li>
  {/each}
</ul>

{#if forgetting}
  {const channel = $derived(forgetting)}
  <Dialog
    title="Forget that you saved {CHANNEL_WORDS[channel]}?"
    confirmLabel="Forget it"
    destructive
    onconfirm={() => api.regrades.forget({ assignmentId, channel }).then(onchange)}
    onclose={() => (forgetting = undefined)}
  >
    <p class="muted">
      Do this if no such file was ever uploaded or handed out, as with a copy for yourself. Changes since are then no
      longer listed, and take no reason. The reasons that you have given stay.
    </p>
  </Dialog>
{/if}

<style>
  li + li {
    margin-top: 0.25rem;
  }
</style>
