<script lang="ts">
  import { onDestroy } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import InputField from '../components/InputField.svelte';

  interface Props {
    explanation: string;
    confirmLabel: string;
    onconfirm: (reason: string) => unknown;
    onclose: () => void;
  }

  let { explanation, confirmLabel, onconfirm, onclose }: Props = $props();

  /** Marks and points that were typed ahead must not pass for a reason. */
  const MORE_THAN_A_NUMBER = '.*[^\\d\\s.,].*';

  let reason = $state('');

  const focused = document.activeElement as HTMLElement | null;
  onDestroy(() => queueMicrotask(() => focused?.focus({ preventScroll: true })));
</script>

<Dialog title="Reason for the change" {confirmLabel} onconfirm={() => onconfirm(reason.trim())} {onclose}>
  <p class="muted">{explanation}</p>
  <InputField
    label="Reason"
    help="It is for your records. The student does not see it."
    title="Say why, in words."
    dir="auto"
    autocomplete="off"
    maxlength={500}
    pattern={MORE_THAN_A_NUMBER}
    required
    bind:value={reason}
  />
</Dialog>
