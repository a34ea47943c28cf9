<script lang="ts">
  import { FileText } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import FeedbackDialog from './FeedbackDialog.svelte';

  interface Props {
    assignmentId: string;
    studentId: number;
    /** Waits for edits that are still being saved, so that the PDF has them. */
    settle: () => Promise<unknown>;
  }

  let { assignmentId, studentId, settle }: Props = $props();

  let isOpen = $state(false);

  async function open(): Promise<void> {
    await settle();
    isOpen = true;
  }
</script>

<Button icon={FileText} onclick={open}>Feedback PDF</Button>
{#if isOpen}<FeedbackDialog {assignmentId} {studentId} onclose={() => (isOpen = false)} />{/if}
