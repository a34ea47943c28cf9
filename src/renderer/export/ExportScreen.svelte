<script lang="ts">
  let props: { assignmentId: string } = $props();
</script>

{props}
