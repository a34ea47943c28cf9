<!-- Changes the class that a screen is about. With only one class it shows nothing. -->
<script lang="ts">
  import Select from '../components/Select.svelte';
  import { choicesOf } from '../shared/choices';
  import { redirect } from '../shared/navigation.svelte';
  import { outline } from '../shared/outline.svelte';

  let { screen, classId }: { screen: 'gradebook' | 'class-mastery'; classId: string } = $props();
</script>

{#if outline.classes.length > 1}
  <div>
    <Select
      label="Class"
      value={classId}
      choices={choicesOf(outline.classes)}
      onchange={(classId) => redirect({ screen, classId })}
    />
  </div>
{/if}

<style>
  div {
    width: 13rem;
    max-width: 100%;
  }
</style>
