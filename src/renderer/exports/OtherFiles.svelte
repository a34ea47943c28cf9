<script lang="ts">
  import { Download, GraduationCap } from '@lucide/svelte';
  import type { ExportSummary, FileChoice, MarkBookChoice } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import { api } from '../connection';
  import { navigate } from '../shared/navigation.svelte';
  import { showToast } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import MoodleQuizCard from './MoodleQuizCard.svelte';
  import { saveExport } from './save-export';

  interface Props {
    markBook: MarkBookChoice;
    summary: ExportSummary;
  }

  let { markBook, summary }: Props = $props();

  async function save(choice: FileChoice): Promise<void> {
    await saveExport(await api.exports.file({ ...markBook, choice }));
  }

  async function storeForGraders(): Promise<void> {
    const { id, name, counts } = await api.classCopies.asAnswerSet({ classId: summary.assignment.classId });
    await workspace.refresh();
    showToast({
      tone: 'good',
      message: `${countOf(counts.answers, 'marked answer')} stored as “${name}”.`,
      action: { label: 'Train a grader', run: () => navigate({ screen: 'new-grader', setup: { answerSetIds: [id] } }) },
    });
  }
</script>

<div class="columns">
  <Card
    title="Spreadsheets"
    description="The workbook holds both tables: a row for each student, and one for each answer."
  >
    <div class="row">
      <Button icon={Download} onclick={() => save({ kind: 'workbook' })}>Excel workbook</Button>
      <Button icon={Download} onclick={() => save({ kind: 'students' })}>Students CSV</Button>
      <Button icon={Download} onclick={() => save({ kind: 'answers' })}>Answers CSV</Button>
    </div>
  </Card>
  <MoodleQuizCard {summary} {save} />
</div>
<Card
  title="Teach a grader"
  description="Copies to Marked answers the marks that you gave in {summary.className} on questions that have a reference: {countOf(
    summary.ownMarks,
    'mark',
  )}. Accepted suggestions are left out."
>
  <div class="row">
    <Button icon={GraduationCap} disabled={summary.ownMarks === 0} onclick={storeForGraders}>
      Use as marked answers
    </Button>
  </div>
</Card>
