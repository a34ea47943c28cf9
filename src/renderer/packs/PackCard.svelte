<script lang="ts">
  import { Send, Trash2 } from '@lucide/svelte';
  import type { OpenedPack } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { dateTime, whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { saveUnlessCancelled } from '../shared/save';
  import { showToast } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { openings } from './open-packs.svelte';
  import RemovePack from './RemovePack.svelte';
  import { describeOpening } from './wording';

  let { pack }: { pack: OpenedPack } = $props();

  const { packId: id, assignmentId, ownAssignmentId, lead, marked, unmarked, sentAt } = $derived(pack);
  const opening = $derived(openings[id]);
  const news = $derived(opening && describeOpening(opening));
  let dialog = $state<'unfinished' | 'remove'>();

  $effect(() => {
    const shown = id;
    return () => (openings[shown] = undefined);
  });

  async function sendBack(): Promise<void> {
    if (ownAssignmentId) {
      return navigate({ screen: 'team', assignmentId: ownAssignmentId, paths: [await api.packs.sendHome({ id })] });
    }
    const file = await api.packs.sendBack({ id });
    if (!(await saveUnlessCancelled(file))) return;
    await api.packs.noteSent({ id });
    showToast({ tone: 'good', message: `Saved “${file.name}”. Send that file to ${lead}.` });
    await workspace.refresh();
  }
</script>

<Card
  title="{pack.className}: {pack.assignmentName}"
  description="From {lead} for {pack.marker}, {dateTime(pack.handedOutAt)}. {pack.withNames
    ? 'With'
    : 'Without'} names."
>
  {#snippet actions()}
    <Button variant={unmarked > 0 ? 'primary' : 'secondary'} to={{ screen: 'review', assignmentId }}>
      {unmarked > 0 ? 'Mark' : 'Review marks'}
    </Button>
    <Button
      variant={unmarked === 0 && pack.hasUnsent ? 'primary' : 'secondary'}
      icon={Send}
      onclick={() => (unmarked > 0 ? (dialog = 'unfinished') : sendBack())}
    >
      {ownAssignmentId ? 'Merge my marks' : 'Send back'}
    </Button>
    <Button variant="quiet" icon={Trash2} label="Remove the pack" onclick={() => (dialog = 'remove')} />
  {/snippet}
  {#if news}<Notice>{news}</Notice>{/if}
  {#if sentAt !== null && pack.hasUnsent}
    <Notice tone="warning">
      The marks have changed since you sent them back, {dateTime(sentAt)}. Send them again.
    </Notice>
  {/if}
  <div>
    <p class="apart small">
      <span>{whole(marked)} of {whole(marked + unmarked)} marked</span>
      <span class="muted">{sentAt === null ? 'Not sent back yet' : `Sent back ${dateTime(sentAt)}`}</span>
    </p>
    <ProgressBar fraction={marked / Math.max(1, marked + unmarked)} label="Marking of {pack.assignmentName}" />
  </div>
  <div class="framed">
    <Table label="Questions of {pack.assignmentName}">
      {#snippet head()}
        <th>Question</th>
        <th class="number">Marked</th>
      {/snippet}
      {#each pack.questions as question (question.id)}
        <tr>
          <td>
            <button
              class="link clamp"
              dir="auto"
              onclick={() => navigate({ screen: 'review', assignmentId, questionId: question.id })}
            >
              {question.text || question.label}
            </button>
          </td>
          <td class="number">{whole(question.marked)} of {whole(question.marked + question.unmarked)}</td>
        </tr>
      {/each}
    </Table>
  </div>
  <RemovePack {pack} isAsking={dialog === 'remove'} onclose={() => (dialog = undefined)} />
</Card>

{#if dialog === 'unfinished'}
  <Dialog
    title="{ownAssignmentId ? 'Merge' : 'Send back'} an unfinished pack?"
    confirmLabel={ownAssignmentId ? 'Merge my marks' : 'Send back'}
    onconfirm={sendBack}
    onclose={() => (dialog = undefined)}
  >
    <p>
      {countOf(unmarked, 'answer has', 'answers have')} no mark yet. You can go on marking afterwards, and send the pack back
      again.
    </p>
  </Dialog>
{/if}
