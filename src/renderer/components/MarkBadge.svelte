<script lang="ts">
  import type { Mark } from '../../api/types';
  import { MARK_LOOKS } from '../shared/marks';
  import Badge from './Badge.svelte';

  let { mark }: { mark: Mark } = $props();
  const { label, tone, icon: Icon } = $derived(MARK_LOOKS[mark]);
</script>

<Badge {tone}><Icon size={12} strokeWidth={3} />{label}</Badge>
