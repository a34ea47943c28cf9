<script lang="ts">
  import { Download, RotateCw } from '@lucide/svelte';
  import { countOf } from '../../common/wording';
  import StudyBreakdown from '../breakdown/StudyBreakdown.svelte';
  import Button from '../components/Button.svelte';
  import Folded from '../components/Folded.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { dateTime } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { saveFile } from '../shared/save';
  import { workspace } from '../shared/workspace.svelte';
  import DifferencesCard from './DifferencesCard.svelte';
  import FigureCard from './FigureCard.svelte';
  import OutsideCard from './OutsideCard.svelte';
  import RerunNotice from './RerunNotice.svelte';
  import RunList from './RunList.svelte';
  import StudyStatus from './StudyStatus.svelte';
  import TableCard from './TableCard.svelte';

  let { id }: { id: string } = $props();

  const job = $derived(workspace.jobs.filter((job) => job.kind === 'study').find(({ studyId }) => studyId === id));
  // Changes when a run ends or the job changes state, which is when the study is fetched again.
  const progressKey = $derived([job?.state, job?.progress?.done, job?.progress?.failed].join());
  const query = new Query(() => {
    void progressKey;
    return api.studies.get({ id });
  });
  // Differences and breakdowns no longer hold once an outside row has changed, or the remaining runs have finished.
  const rowsKey = $derived(JSON.stringify([query.value?.draft.arms, query.value?.finished === query.value?.runs]));
  const name = $derived(query.value?.name ?? 'Study');

  const saveStudy = async (): Promise<void> => saveFile(`${name}.json`, new Blob([await api.studies.file({ id })]));
  const saveArchive = async (): Promise<void> => saveFile(`${name}.zip`, await api.studies.archive({ id }));
  const savePredictions = async (): Promise<void> =>
    saveFile(`Predictions - ${name}.zip`, await api.studies.predictions({ id }));

  async function rerun(): Promise<void> {
    const copy = await api.studies.rerun({ id });
    workspace.track(await api.studies.start({ id: copy.id }));
    navigate({ screen: 'study', id: copy.id });
  }
</script>

<Page
  title={name}
  description={query.value && `${countOf(query.value.draft.seeds.length, 'seed')} · ${dateTime(query.value.createdAt)}`}
  back={{ label: 'Studies', to: { screen: 'studies' } }}
>
  {#snippet actions()}
    {#if query.value}
      {#if query.value.finished === query.value.runs}
        <Button icon={RotateCw} title="Repeat every run in a copy, and compare the scores." onclick={rerun}>
          Rerun
        </Button>
      {/if}
      <Button icon={Download} disabled={query.value.finished === 0} onclick={savePredictions}>Predictions</Button>
      <Button
        icon={Download}
        title="With the data, students' ids and finished runs, for another machine."
        onclick={saveArchive}
      >
        Study with data
      </Button>
      <Button
        icon={Download}
        title="Settings, seeds, data hashes and versions, for a reviewer to rerun."
        onclick={saveStudy}
      >
        Study file
      </Button>
    {/if}
  {/snippet}

  <Loaded {query}>
    {#snippet children(study)}
      {const { arms, configurations } = $derived(study.tables)}
      {#if study.rerun}<RerunNotice verdict={study.rerun} />{/if}
      {#if study.finished < study.runs}<StudyStatus {study} {job} />{/if}
      <TableCard title="Results" {study} of="arms" />
      {#if study.finished > 0}
        <FigureCard {study} />
        {#if configurations.rows.length > 1}{#key rowsKey}<DifferencesCard {study} />{/key}{/if}
      {/if}
      {#if configurations.rows.length > arms.rows.length}
        <TableCard title="Every combination" {study} of="configurations" />
      {/if}
      <TableCard title="Further scores" {study} of="further" />
      {#if study.finished > 0}{#key rowsKey}<StudyBreakdown {study} />{/key}{/if}
      <TableCard title="Adaptation" {study} of="adaptation" />
      <OutsideCard {study} onchange={query.retry} />
      <RunList {study} />
      {#if study.notes.length > 0}
        <Folded title="Notes" description={countOf(study.notes.length, 'note')}>
          <div>
            {#each study.notes as note (note)}<p>{note}</p>{/each}
          </div>
        </Folded>
      {/if}
    {/snippet}
  </Loaded>
</Page>
