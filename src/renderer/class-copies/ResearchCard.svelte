<!-- On a class's screen: copies its marks to the research screens, as far as they allow, and goes there. -->
<script lang="ts">
  import { FlaskConical } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Notice from '../components/Notice.svelte';
  import { explainError } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { copyClass, newsOf } from './copy-class';

  let { classId }: { classId: string } = $props();

  let refusals = $state<string[]>([]);

  async function use(): Promise<void> {
    const id = classId;
    const [log, answers] = await Promise.allSettled([copyClass(id, 'data set'), copyClass(id, 'marked answers')]);
    if (log.status === 'fulfilled') {
      const aboutAnswers =
        answers.status === 'fulfilled'
          ? 'The answers are under Marked answers.'
          : `No answers were copied: ${explainError(answers.reason)}`;
      navigate({ screen: 'dataset', id: log.value.id });
      showToast({ tone: 'good', message: `${newsOf(log.value)} ${aboutAnswers}` });
    } else if (answers.status === 'fulfilled') {
      navigate({ screen: 'answer-sets' });
      showToast({ tone: 'danger', message: `Only the marked answers were copied. ${explainError(log.reason)}` });
    } else {
      refusals = [...new Set([log, answers].map(({ reason }) => explainError(reason)))];
    }
  }
</script>

<Card
  title="Research"
  description="Copies the marks, without the students’ names, to train and compare models on. The class stays as it is."
>
  {#if refusals.length > 0}
    <Notice tone="danger" title="Nothing was copied">
      {#each refusals as refusal (refusal)}<p>{refusal}</p>{/each}
    </Notice>
  {/if}
  <div><Button icon={FlaskConical} onclick={use}>Use for research</Button></div>
</Card>
