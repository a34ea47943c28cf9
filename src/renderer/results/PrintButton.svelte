<script lang="ts">
  import { Printer } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { typingPause } from '../shared/pause';

  /** A part of the report that is out of sight may still be loading. */
  async function printWhenLoaded(): Promise<void> {
    while (document.querySelector('.report [aria-busy="true"]:not(button)')) await typingPause();
    if (document.querySelector('.report')) print();
  }
</script>

<Button icon={Printer} onclick={printWhenLoaded}>Print</Button>
