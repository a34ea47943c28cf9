<script lang="ts">
  let props: { id: string } = $props();
</script>

{props}
