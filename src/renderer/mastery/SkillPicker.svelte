<script lang="ts">
  import { untrack } from 'svelte';
  import type { Timeline } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Card from '../components/Card.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import { searchIn } from '../shared/search';

  interface Props {
    practice: Timeline['practice'];
    chosen: string[];
    onchange: (chosen: string[]) => void;
  }

  let { practice, chosen, onchange }: Props = $props();

  const MOST_CHOSEN = 20;
  const MOST_LISTED = 150;

  let search = $state('');
  // Only the skills chosen at the start are sorted first, so that ticking a row does not move it.
  const shownAtFirst = untrack(() => chosen);
  const rank = (skill: string): number => (shownAtFirst.includes(skill) ? 0 : 1);
  const found = $derived(
    searchIn(practice, search, ({ skill }) => skill).sort((a, b) => rank(a.skill) - rank(b.skill)),
  );
  const listed = $derived(found.filter(({ skill }, index) => index < MOST_LISTED || chosen.includes(skill)));

  const toggle = (skill: string): void =>
    onchange(chosen.includes(skill) ? chosen.filter((other) => other !== skill) : [...chosen, skill]);
</script>

<Card
  title="Skills"
  description={chosen.length < MOST_CHOSEN ? 'Choose which to show.' : `${MOST_CHOSEN} at a time is the most.`}
>
  <SearchBox label="Find a skill" value={search} onchange={(value) => (search = value)} />
  <ul class="small">
    {#each listed as { skill, attempts, known } (skill)}
      {const checked = $derived(chosen.includes(skill))}
      <li>
        <label>
          <input
            type="checkbox"
            {checked}
            disabled={!checked && chosen.length >= MOST_CHOSEN}
            onchange={() => toggle(skill)}
          />
          <span>
            {skill}
            <small class="muted">
              {attempts > 0 ? countOf(attempts, 'attempt') : 'Not practised'}{known ? '' : ', unknown to the model'}
            </small>
          </span>
        </label>
      </li>
    {:else}
      <li class="muted">No skill matches.</li>
    {/each}
    {#if listed.length < found.length}
      <li class="muted">Search to find the other {countOf(found.length - listed.length, 'skill')}.</li>
    {/if}
  </ul>
</Card>

<style>
  ul {
    max-height: max(14rem, 100vh - 18.5rem);
    margin: -0.5rem;
    overflow-y: auto;
  }
  label,
  li.muted {
    display: flex;
    gap: 0.55rem;
    padding: 0.35rem 0.5rem;
    border-radius: 6px;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  label:hover {
    background: var(--hover);
    cursor: pointer;
  }
  input {
    margin-top: 0.05rem;
  }
  small {
    display: block;
    font-size: var(--font-tiny);
  }
</style>
