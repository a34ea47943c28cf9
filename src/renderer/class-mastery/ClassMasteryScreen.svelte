<script lang="ts">
  let props: { classId: string; studentId?: number } = $props();
</script>

{props}
