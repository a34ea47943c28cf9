<script lang="ts">
  import type { HandedOutPack } from '../../api/types';
  import Notice from '../components/Notice.svelte';
  import { dateTime } from '../shared/format';

  let { packs, title }: { packs: HandedOutPack[]; title: string } = $props();
</script>

{#if packs.length > 0}
  <Notice tone="warning" {title}>
    <ul aria-label="Packs that were handed out">
      {#each packs as { id, assignmentName, marker, handedOutAt, withNames, withdrawnAt } (id)}
        <li class="wraps">
          <bdi>{assignmentName}</bdi>, to <bdi>{marker}</bdi>, {dateTime(handedOutAt)}, {withNames ? 'with' : 'without'}
          names{withdrawnAt === null ? '' : ', since withdrawn'}
        </li>
      {/each}
    </ul>
    Tracemark cannot reach those files. Ask each marker to remove the pack, erase it from their backups and delete its file.
  </Notice>
{/if}
