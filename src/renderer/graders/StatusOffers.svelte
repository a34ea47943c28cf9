<!-- What the review's status line says of other graders: their downloads, and the ways to get one. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { AssignmentOverview } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import DownloadStatus from './DownloadStatus.svelte';
  import GraderOffer from './GraderOffer.svelte';
  import { downloadOf, graderWithId, hasChosenOwnGrader, READY, READY_MULTILINGUAL, WORD_OVERLAP } from './graders';
  import MultilingualDialog from './MultilingualDialog.svelte';

  interface Props {
    assignment: AssignmentOverview;
    /** How many of the open question's answers only the multilingual grader can read. */
    multilingualCount: number;
    /** Called when a dialog has closed, to give the keys back to the review. */
    onreturn: () => void;
  }

  let { assignment, multilingualCount, onreturn }: Props = $props();
  let offering = $state<'english' | 'multilingual'>();

  const currentId = $derived(workspace.currentGrader?.id);
  const multilingual = $derived(graderWithId(READY_MULTILINGUAL));
  const downloads = $derived(
    workspace.graders
      .filter(({ createdAt }) => createdAt === null)
      .flatMap((grader) => downloadOf(grader) ?? [])
      .filter(({ state }) => state !== 'cancelled'),
  );

  async function close(): Promise<void> {
    offering = undefined;
    // Nothing else can take the focus until the dialog has gone.
    await tick();
    onreturn();
  }
</script>

{#each new Set(downloads) as job (job.id)}
  <DownloadStatus {job} />
{:else}
  {#if currentId !== READY && !hasChosenOwnGrader()}
    <Button size="small" variant="quiet" onclick={() => (offering = 'english')}>
      {currentId === WORD_OVERLAP ? 'Get a better grader…' : 'Other graders…'}
    </Button>
  {/if}
{/each}

{#if multilingualCount > 0 && multilingual?.missing && !downloads.some((job) => job === downloadOf(multilingual))}
  <Button size="small" variant="quiet" onclick={() => (offering = 'multilingual')}>Get the multilingual grader…</Button>
{/if}

{#if offering === 'multilingual'}
  <MultilingualDialog answerCount={multilingualCount} onclose={close} />
{:else if offering}
  <Dialog title="Ready graders" onclose={close}><GraderOffer {assignment} ontaken={close} /></Dialog>
{/if}
