<script lang="ts">
  import { format, parse } from 'date-fns';
  import Dialog from './Dialog.svelte';
  import InputField from './InputField.svelte';

  interface Props {
    title: string;
    confirmLabel?: string;
    name: string;
    date?: number;
    onsave: (details: { name: string; date?: number }) => unknown;
    onclose: () => void;
  }

  let { title, confirmLabel = 'Save', name, date, onsave, onclose }: Props = $props();

  const DAY = 'yyyy-MM-dd';

  const storedDay = $derived(date === undefined ? undefined : format(date, DAY));
  let day = $derived(storedDay);

  // An unchanged day keeps its time, which orders the assignments of one day.
  const save = (): unknown => onsave({ name, date: day && day !== storedDay ? parse(day, DAY, 0).setHours(12) : date });
</script>

<Dialog {title} {confirmLabel} onconfirm={save} {onclose}>
  <InputField
    label="Name"
    bind:value={name}
    required
    maxlength={200}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#if date !== undefined}
    <InputField
      label="Date"
      help="When the work was done. It orders each student’s timeline, and shows how long a skill has been left."
      type="date"
      min="1970-01-02"
      max="9999-12-30"
      required
      bind:value={day}
    />
  {/if}
</Dialog>
