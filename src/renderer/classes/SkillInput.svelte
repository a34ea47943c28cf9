<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import Field from '../components/Field.svelte';

  interface Props {
    skills: string[];
    /** What is in the box, and not yet a skill. */
    typed: string;
    /** The skills of the class's questions. */
    known: string[];
  }

  let { skills = $bindable(), typed = $bindable(), known }: Props = $props();

  const OFFERED = 8;

  const wanted = $derived(typed.trim().toLowerCase());
  const offers = $derived(
    known.filter((skill) => !skills.includes(skill) && skill.toLowerCase().includes(wanted)).slice(0, OFFERED),
  );

  function add(skill: string): void {
    if (skill && !skills.includes(skill)) skills = [...skills, skill];
    typed = '';
  }

  /** A skill that differs from a known one only by capitals would split its mastery in two. */
  const addTyped = (): void =>
    add([...skills, ...known].find((skill) => skill.toLowerCase() === wanted) ?? typed.trim());

  function keydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !wanted || event.isComposing) return;
    event.preventDefault();
    addTyped();
  }

  function leave({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: Element }): void {
    if (!currentTarget.contains(relatedTarget as Node | null)) addTyped();
  }
</script>

<Field label="Skills" help="What the question tests. Its marks then count towards mastery of each skill.">
  {#snippet children(control)}
    <div class="row" onfocusout={leave}>
      <input {...control} placeholder="Type a skill" maxlength="200" bind:value={typed} onkeydown={keydown} />
      {#each skills as skill (skill)}
        <button
          type="button"
          class="chosen"
          aria-label="Remove the skill {skill}"
          onclick={() => (skills = skills.filter((other) => other !== skill))}
        >
          {skill}<X size={13} />
        </button>
      {/each}
      {#each offers as skill (skill)}
        <button type="button" aria-label="Add the skill {skill}" onclick={() => add(skill)}>
          <Plus size={13} />{skill}
        </button>
      {/each}
    </div>
  {/snippet}
</Field>

<style>
  .row input:not([type]) {
    width: 13rem;
  }
  button {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0.6rem;
    border: 1px dashed var(--line-strong);
    border-radius: 1rem;
    color: var(--muted);
    font-size: var(--font-small);
    overflow-wrap: anywhere;
  }
  .chosen {
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 550;
  }
</style>
