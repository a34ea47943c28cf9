<script lang="ts">
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import InputField from '../components/InputField.svelte';

  let { folder, onchoose }: { folder: string; onchoose: (folder: string) => Promise<void> } = $props();
  let typed = $derived(folder);
</script>

<Card
  title="Setting up CUDA"
  description="Only for NVIDIA cards, on Linux or Windows. The graphics card device needs none of this."
>
  <ol>
    <li>Install NVIDIA's driver, CUDA 11.2 and cuDNN 8.1, and Node.js.</li>
    <li>In an empty folder, run <code>npm install --prefix . @tensorflow/tfjs-node-gpu@4.22.0</code></li>
    <li>Give that folder below. Tracemark runs the code in it.</li>
  </ol>
  <div class="row folder">
    <InputField label="Folder" spellcheck="false" bind:value={typed} />
    <Button disabled={typed === folder} onclick={() => onchoose(typed)}>Use this folder</Button>
  </div>
</Card>

<style>
  ol {
    display: grid;
    gap: 0.35rem;
    padding-left: 1.25rem;
    list-style: decimal;
  }
  .folder {
    display: grid;
    grid-template-columns: minmax(0, 26rem) auto;
    justify-content: start;
    align-items: end;
  }
</style>
