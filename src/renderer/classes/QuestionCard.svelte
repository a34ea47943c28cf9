<script lang="ts">
  import { Pencil, Trash2 } from '@lucide/svelte';
  import type { QuestionOverview } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Notice from '../components/Notice.svelte';
  import PolicyBadges from '../policies/PolicyBadges.svelte';
  import { describeKind } from '../questions/kinds';
  import { whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import DeleteQuestion from './DeleteQuestion.svelte';
  import { QuestionDraft } from './question-draft';
  import QuestionEditor from './QuestionEditor.svelte';
  import { pointsIn, storedIn, titleOf, worthOf } from './wording';

  interface Props {
    question: QuestionOverview;
    number: number;
    deletable: boolean;
    onchange: () => void;
  }

  let { question, number, deletable, onchange }: Props = $props();
  // svelte-ignore state_referenced_locally
  let mode = $state<'edit' | 'delete' | undefined>(new QuestionDraft(question).read() && 'edit');
  let card: HTMLElement | undefined = $state();

  const { id, assignmentId, points, references, skills, rubric, counts } = $derived(question);
  const description = $derived(
    [
      pointsIn(points),
      ...(question.voided
        ? []
        : [
            `${whole(counts.marked)} marked`,
            `${whole(counts.unmarked)} not yet marked`,
            `${whole(counts.blank)} blank`,
            `${whole(counts.absent)} absent`,
          ]),
      ...(counts.setAside ? [`${whole(counts.setAside.written)} not counted`] : []),
      ...(counts.notAsked > 0 ? [`${whole(counts.notAsked)} not asked`] : []),
    ].join(' · '),
  );

  const mark = (): void => navigate({ screen: 'review', assignmentId, questionId: id });

  function close(): void {
    mode = undefined;
    card?.querySelector('button')?.focus();
  }

  function saved(): void {
    close();
    onchange();
  }
</script>

<div bind:this={card}>
  <Card title="Question {number}" {description}>
    {#snippet actions()}
      <PolicyBadges {question} />
      <Button size="small" icon={Pencil} label="Edit question {number}" onclick={() => (mode = 'edit')}>Edit</Button>
      <Button
        size="small"
        label="Mark question {number}"
        disabled={storedIn(counts).written + counts.blank === 0}
        onclick={mark}
      >
        Mark
      </Button>
      {#if deletable}
        <Button
          size="small"
          variant="quiet"
          icon={Trash2}
          label="Delete question {number}"
          onclick={() => (mode = 'delete')}
        />
      {/if}
    {/snippet}

    {#if counts.lookAgain > 0}
      <Notice tone="warning">
        The rubric has changed since you marked {countOf(counts.lookAgain, 'answer')}.
        <button class="link" onclick={mark}>Look again</button> to settle the points.
      </Notice>
    {/if}
    {#if mode === 'edit'}
      <div {@attach (editor) => editor.querySelector('textarea')?.focus()}>
        <QuestionEditor {question} onsaved={saved} oncancel={close} savesOnLeaving />
      </div>
    {:else}
      <p class="text wraps">{titleOf(question)}</p>
      <dl class="small">
        <dt class="muted">Kind</dt>
        <dd class="wraps">{question.isOnPaper ? 'On paper' : describeKind(question.kind)}</dd>
        <dt class="muted">{references.length > 1 ? 'References' : 'Reference'}</dt>
        <dd class="wraps">
          {#each references as reference, place (place)}<p>{reference}</p>{:else}
            <p class="muted">
              {question.isOnPaper ? 'None.' : 'None yet. Type one, or take a good answer while you mark.'}
            </p>
          {/each}
        </dd>
        <dt class="muted">Skills</dt>
        <dd class="wraps row">
          {#each skills as skill, place (place)}<Badge tone="accent">{skill}</Badge>{:else}
            <p class="muted">None yet. Marks count towards mastery only where there is a skill.</p>
          {/each}
        </dd>
        {#if rubric.length > 0}
          <dt class="muted">Rubric</dt>
          <dd class="wraps">
            {#each rubric as { id, key, text, points, comment } (id)}
              <p><Badge>{key.toUpperCase()}</Badge> {text} <span class="muted">({worthOf(points)})</span></p>
              {#if comment}<p class="muted">Comment: {comment}</p>{/if}
            {/each}
          </dd>
        {/if}
      </dl>
    {/if}
  </Card>
</div>

{#if mode === 'delete'}
  <DeleteQuestion {question} {number} ondeleted={onchange} onclose={() => (mode = undefined)} />
{/if}

<style>
  .text {
    font-size: 0.9375rem;
    white-space: pre-line;
  }
  dl {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: 0.4rem 0.75rem;
  }
  dd p + p {
    margin-top: 0.25rem;
  }
</style>
