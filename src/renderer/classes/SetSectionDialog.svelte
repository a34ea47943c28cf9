<script lang="ts">
  import type { Student } from '../../api/types';
  import { sectionsIn } from '../../classroom/sections';
  import { countOf } from '../../common/wording';
  import Dialog from '../components/Dialog.svelte';
  import InputField from '../components/InputField.svelte';
  import { api } from '../connection';

  interface Props {
    classId: string;
    students: Student[];
    chosen: Student[];
    onsaved: () => void;
    onclose: () => void;
  }

  let { classId, students, chosen, onsaved, onclose }: Props = $props();

  const listId = $props.id();
  // svelte-ignore state_referenced_locally
  let typed = $state(chosen.every(({ section }) => section === chosen[0].section) ? (chosen[0].section ?? '') : '');

  const sections = $derived(typed.split(',').filter((name) => name.trim()));
  const isClearing = $derived(sections.length === 0 && chosen.some(({ section }) => section));

  const save = (): Promise<void> =>
    api.sections.set({ classId, studentIds: chosen.map(({ id }) => id), sections }).then(onsaved);
</script>

<Dialog
  title="Section of {countOf(chosen.length, 'student')}"
  confirmLabel={isClearing ? 'Leave with no section' : 'Save'}
  onconfirm={save}
  {onclose}
>
  <InputField
    label="Section"
    help="Choose one or type a new one. Put commas between several. No import changes what you set here."
    list={listId}
    required={sections.length === 0 && !isClearing}
    bind:value={typed}
    onfocus={(event) => event.currentTarget.select()}
  />
  <datalist id={listId}>
    {#each sectionsIn(students) as section (section)}<option value={section}></option>{/each}
  </datalist>
</Dialog>
