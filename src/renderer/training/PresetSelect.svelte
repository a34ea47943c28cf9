<script lang="ts">
  import type { ModelInfo } from '../../api/types';
  import Select from '../components/Select.svelte';

  interface Props {
    model?: ModelInfo;
    asPublished: boolean;
    onchange: (asPublished: boolean) => void;
  }

  let { model, asPublished, onchange }: Props = $props();
</script>

{#if Object.keys(model?.asPublished ?? {}).length > 0}
  <Select
    label="Preset"
    help="As published is the model of its paper, which may be far slower. Choosing resets the other settings."
    value={asPublished}
    choices={[
      { value: false, label: 'Our defaults' },
      { value: true, label: 'As published' },
    ]}
    {onchange}
  />
{/if}
