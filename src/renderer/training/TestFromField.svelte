<script lang="ts">
  import InputField from '../components/InputField.svelte';

  /** `of` names the data set, where a form has several. */
  let { value = $bindable(), of }: { value?: string; of?: string } = $props();
</script>

<InputField
  label={of ? `Test ${of} from` : 'Test from'}
  help="A date such as 2026-03-02, or a number if the log’s times are numbers."
  placeholder="The last fifth"
  bind:value
/>
