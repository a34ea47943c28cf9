<script lang="ts">
  let props: { classId: string } = $props();
</script>

{props}
