<!-- Tells someone who has marked with an earlier version's grader, once, that there is a better one. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import { answerOffer, READY_SMALL } from './graders';

  const current = $derived(workspace.currentGrader);

  async function seeGraders(): Promise<void> {
    navigate({ screen: 'graders' });
    await answerOffer();
  }
</script>

{#if workspace.dueOffer === 'news' && current}
  <Notice title="There is a better ready grader">
    It is larger and slower. Until you switch, your suggestions come from the same grader as before,
    {current.id === READY_SMALL ? 'now called ' : ''}“{current.name}”.
    {#snippet actions()}
      <div class="row">
        <Button size="small" onclick={seeGraders}>See the graders</Button>
        <Button size="small" variant="quiet" onclick={answerOffer}>Dismiss</Button>
      </div>
    {/snippet}
  </Notice>
{/if}
