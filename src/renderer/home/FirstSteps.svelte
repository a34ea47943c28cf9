<!-- Home while there is no class. -->
<script lang="ts">
  import AddWork from '../classes/AddWork.svelte';
  import SampleClassButton from '../classes/SampleClassButton.svelte';
  import HeatSketch from './HeatSketch.svelte';
  import MarksSketch from './MarksSketch.svelte';
  import StartCard from './StartCard.svelte';
</script>

<div class="columns">
  <StartCard
    title="Begin with your class"
    text="Drop an export from Canvas, Moodle or a form. Similar answers are grouped, a grader suggests marks, and you decide each one."
  >
    {#snippet sketch()}<MarksSketch />{/snippet}
    <AddWork />
  </StartCard>
  <StartCard
    title="Look round first"
    text="A simulated science class has one quiz left to mark. Mark it, then see the results and who has mastered what."
  >
    {#snippet sketch()}<HeatSketch />{/snippet}
    <SampleClassButton />
  </StartCard>
</div>
