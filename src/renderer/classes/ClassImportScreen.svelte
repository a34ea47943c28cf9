<script lang="ts">
  let props: { paths: string[]; classId?: string; assignmentId?: string } = $props();
</script>

{props}
