<script lang="ts">
  interface Props {
    label: string;
    /** The name in use, which is the automatic one while nothing has been typed. */
    shown: string;
    ontype: (typed: string) => void;
  }

  let { label, shown, ontype }: Props = $props();

  // Shown while the box has the focus, so that emptying it does not bring the automatic name back.
  let typing = $state<string>();

  function type(text: string): void {
    typing = text;
    ontype(text);
  }
</script>

<input
  aria-label={label}
  title={shown}
  placeholder={shown}
  maxlength="200"
  bind:value={() => typing ?? shown, type}
  onblur={() => (typing = undefined)}
/>
