<script lang="ts">
  let props: { assignmentId: string; questionId?: number } = $props();
</script>

{props}
