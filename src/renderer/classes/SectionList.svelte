<script lang="ts">
  import { Pencil, Trash2 } from '@lucide/svelte';
  import type { Student } from '../../api/types';
  import { isInSection, sectionNamed, sectionsIn } from '../../classroom/sections';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import InputField from '../components/InputField.svelte';
  import { api } from '../connection';

  let { classId, students, onchange }: { classId: string; students: Student[]; onchange: () => void } = $props();

  let dialog = $state.raw<{ action: 'rename' | 'remove'; from: string }>();
  let typed = $state('');

  const sections = $derived(sectionsIn(students));
  const mergesInto = $derived(
    sectionNamed(
      sections.filter((section) => section !== dialog?.from),
      typed,
    ),
  );

  const sizeOf = (section: string): number => students.filter((student) => isInSection(student, section)).length;
  const close = (): void => (dialog = undefined);
  const rename = (from: string, to: string | null): Promise<void> =>
    api.sections.rename({ classId, from, to }).then(onchange);

  function open(action: 'rename' | 'remove', from: string): void {
    typed = from;
    dialog = { action, from };
  }
</script>

{#if sections.length > 0}
  <Card title="Sections" description="To merge two, give one the other’s name.">
    <ul>
      {#each sections as section (section)}
        <li>
          <strong>{section}</strong>
          <span class="muted small">{countOf(sizeOf(section), 'student')}</span>
          <Button
            variant="quiet"
            size="small"
            icon={Pencil}
            label="Rename {section}"
            onclick={() => open('rename', section)}
          />
          <Button
            variant="quiet"
            size="small"
            icon={Trash2}
            label="Remove {section}"
            onclick={() => open('remove', section)}
          />
        </li>
      {/each}
    </ul>
  </Card>
{/if}

{#if dialog}
  {const { action, from } = $derived(dialog)}
  {#if action === 'rename'}
    <Dialog
      title="Rename “{from}”"
      confirmLabel={mergesInto ? 'Merge' : 'Rename'}
      onconfirm={() => rename(from, typed)}
      onclose={close}
    >
      <InputField
        label="Name"
        help={mergesInto
          ? `Its students join ${mergesInto}, and so will any that a later file lists under ${from}. A backup is made first.`
          : 'Files that still have the old name go to this section.'}
        required
        maxlength={100}
        pattern="[^,]+"
        title="A name with no comma"
        bind:value={typed}
        onfocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  {:else}
    <Dialog
      title="Remove “{from}”?"
      confirmLabel="Remove"
      destructive
      onconfirm={() => rename(from, null)}
      onclose={close}
    >
      <p class="muted">
        Its students stay in the class, with their marks. Later files do not bring the section back. A backup is made
        first.
      </p>
    </Dialog>
  {/if}
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
  }
  strong {
    flex: 1;
    min-width: 0;
    font-weight: 550;
    overflow-wrap: anywhere;
  }
  span {
    margin-right: 0.5rem;
  }
</style>
