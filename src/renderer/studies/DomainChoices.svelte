<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import InputField from '../components/InputField.svelte';
  import Select from '../components/Select.svelte';
  import { choicesOf } from '../shared/choices';
  import { workspace } from '../shared/workspace.svelte';
  import type { DomainChoice } from './domain-choice';
  import type { StudyForm } from './form.svelte';
  import TaskFields from './TaskFields.svelte';

  let { form = $bindable() }: { form: StudyForm } = $props();

  const ROLES = [
    { value: true, label: 'Seen' },
    { value: false, label: 'Unseen' },
  ];

  /** The copy may have replaced one that was chosen. */
  function choose(id: string): void {
    form.restore(form.values);
    if (!form.domains.some(({ answers, test }) => (answers ?? test) === id)) form.addDomain(id);
  }

  /** A set that was split for testing is then tested whole. */
  function trainOn(domain: DomainChoice, id?: string): void {
    if (!id) domain.test ??= domain.answers;
    if (id === domain.test) domain.test = undefined;
    domain.answers = id;
  }
</script>

<Card
  title="Domains"
  description="Each is a column. A base is adapted once, and a copy is fine-tuned on each domain. A grader that ships needs no training."
>
  {#snippet actions()}<UseClassButton kind="marked answers" size="small" oncopy={choose} />{/snippet}
  {#each form.domains as domain, index (domain)}
    <div class="fields" role="group" aria-label="Domain {index + 1}">
      <InputField label="Name" spellcheck="false" bind:value={domain.name} />
      <Select
        label="Train on"
        value={domain.answers}
        choices={[...choicesOf(workspace.answerSets), { value: undefined, label: 'Nothing: only test' }]}
        onchange={(id) => trainOn(domain, id)}
      />
      <Select
        label="Test on"
        value={domain.test}
        choices={[
          { value: undefined, label: "A third of each question's answers", disabled: !domain.answers },
          ...choicesOf(workspace.answerSets),
        ]}
        onchange={(id) => (domain.test = id)}
      />
      <TaskFields bind:domain={form.domains[index]} />
      <Select
        label="Textbook"
        value={domain.textbook}
        choices={[{ value: undefined, label: 'None' }, ...choicesOf(workspace.textbooks)]}
        onchange={(id) => (domain.textbook = id)}
      />
      <Select
        label="Role"
        help="Adaptation reads the text of seen domains."
        value={domain.seen}
        choices={ROLES}
        onchange={(seen) => (domain.seen = seen)}
      />
      <InputField
        label="Leave out"
        help="Values of the answers' domain column."
        spellcheck="false"
        bind:value={domain.leaveOut}
      />
      <div class="remove">
        <Button variant="quiet" icon={X} label="Remove {domain.name}" onclick={() => form.domains.splice(index, 1)}>
          Remove
        </Button>
      </div>
    </div>
  {/each}
  <div><Button icon={Plus} onclick={() => form.addDomain()}>Add a domain</Button></div>
</Card>

<style>
  .fields {
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--line);
  }
  .remove {
    padding-top: 1.5rem;
  }
</style>
