<!-- Gives a reason afterwards, or says that changes were passed on without a file. -->
<script lang="ts">
  import type { Channel, StudentChange } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { api } from '../connection';
  import ReasonDialog from '../scripts/ReasonDialog.svelte';
  import { CHANNEL_WORDS, channelsIn } from './change-wording';

  interface Props {
    assignmentId: string;
    changes: StudentChange[];
    /** Says whose the buttons are, where several are on screen. */
    whose?: string;
    onchange: () => unknown;
  }

  let { assignmentId, changes, whose, onchange }: Props = $props();

  let dialog = $state<'reason' | 'by-hand'>();
  let ticked = $state<Channel[]>([]);

  const studentIds = $derived(changes.map(({ studentId }) => studentId));
  const unexplained = $derived(changes.flatMap(({ unexplained }) => unexplained).length);
  const channels = $derived(channelsIn(changes));

  function askWhatWasSent(): void {
    ticked = channels.length === 1 ? [...channels] : [];
    dialog = 'by-hand';
  }

  const explain = (reason: string): Promise<unknown> =>
    api.regrades.explain({ assignmentId, studentIds, reason }).then(onchange);
  const settle = (): Promise<unknown> =>
    api.regrades.sentByHand({ assignmentId, studentIds, channels: [...ticked] }).then(onchange);
</script>

{#if unexplained > 0}
  <Button size="small" label={whose && `Give a reason: ${whose}`} onclick={() => (dialog = 'reason')}>
    Give a reason
  </Button>
{/if}
<Button size="small" label={whose && `Sent by hand: ${whose}`} onclick={askWhatWasSent}>Sent by hand</Button>

{#if dialog === 'reason'}
  <ReasonDialog
    explanation="It goes with what has no reason yet: {countOf(unexplained, 'change')} to points that were exported."
    confirmLabel="Save the reason"
    onconfirm={explain}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'by-hand'}
  <Dialog title="Sent by hand" confirmLabel="Count as sent" onconfirm={settle} onclose={() => (dialog = undefined)}>
    <p class="muted">
      Tick what you have brought up to date yourself for {countOf(changes.length, 'student')}, as by typing a total into
      the LMS. It leaves the list.
    </p>
    <div>
      {#each channels as channel (channel)}
        <label class="check">
          <input type="checkbox" value={channel} bind:group={ticked} /><span>{CHANNEL_WORDS[channel]}</span>
        </label>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  label {
    display: flex;
  }
  span::first-letter {
    text-transform: uppercase;
  }
</style>
