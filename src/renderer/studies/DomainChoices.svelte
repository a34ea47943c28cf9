<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import { unusedName } from '../../common/wording';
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

  function nameOfData(domain: DomainChoice): string {
    const set = workspace.answerSets.find(({ id }) => id === (domain.answers ?? domain.test));
    const taken = form.domains.flatMap((other) => (other === domain ? [] : other.name));
    return unusedName(set?.name ?? '', taken);
  }

  /** A name that was not typed follows the data, or a column would bear another set's. */
  function changeData(domain: DomainChoice, data: Pick<DomainChoice, 'answers' | 'test'>): void {
    const follows = domain.name === nameOfData(domain);
    Object.assign(domain, data);
    if (follows) domain.name = nameOfData(domain);
  }

  /** A set that was split for testing is then tested whole. */
  function trainOn(domain: DomainChoice, answers?: string): void {
    const test = answers ? domain.test : (domain.test ?? domain.answers);
    changeData(domain, { answers, test: test === answers ? undefined : test });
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
        onchange={(test) => changeData(domain, { test })}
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
