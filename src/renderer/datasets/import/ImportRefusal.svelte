<script lang="ts">
  import Notice from '../../components/Notice.svelte';

  let { refusal }: { refusal?: string } = $props();
</script>

<Notice tone="danger" title="This cannot be imported as it is">
  <p>{refusal}</p>
  <p>Nothing was stored. Correct how it is read below, or mend the file and drop it here again.</p>
</Notice>
