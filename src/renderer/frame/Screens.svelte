<script lang="ts">
  import AnswerImportScreen from '../answer-sets/AnswerImportScreen.svelte';
  import AnswerSetsScreen from '../answer-sets/AnswerSetsScreen.svelte';
  import BackupsScreen from '../backups/BackupsScreen.svelte';
  import AssignmentScreen from '../classes/AssignmentScreen.svelte';
  import ClassesScreen from '../classes/ClassesScreen.svelte';
  import ClassImportScreen from '../classes/ClassImportScreen.svelte';
  import ClassScreen from '../classes/ClassScreen.svelte';
  import ClassMasteryScreen from '../class-mastery/ClassMasteryScreen.svelte';
  import ReteachScreen from '../class-mastery/ReteachScreen.svelte';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import DatasetScreen from '../datasets/DatasetScreen.svelte';
  import DatasetsScreen from '../datasets/DatasetsScreen.svelte';
  import ImportScreen from '../datasets/import/ImportScreen.svelte';
  import DevicesScreen from '../devices/DevicesScreen.svelte';
  import ExportScreen from '../exports/ExportScreen.svelte';
  import GraderJobScreen from '../graders/GraderJobScreen.svelte';
  import GraderScreen from '../graders/GraderScreen.svelte';
  import GradersScreen from '../graders/GradersScreen.svelte';
  import NewGraderScreen from '../graders/NewGraderScreen.svelte';
  import HomeScreen from '../home/HomeScreen.svelte';
  import ReviewScreen from '../marking/ReviewScreen.svelte';
  import MasteryScreen from '../mastery/MasteryScreen.svelte';
  import PrivacyScreen from '../privacy/PrivacyScreen.svelte';
  import { explainError } from '../shared/format';
  import { currentRoute } from '../shared/navigation.svelte';
  import NewStudyScreen from '../studies/NewStudyScreen.svelte';
  import OpenStudyScreen from '../studies/OpenStudyScreen.svelte';
  import StudiesScreen from '../studies/StudiesScreen.svelte';
  import StudyScreen from '../studies/StudyScreen.svelte';
  import TextbookScreen from '../textbooks/TextbookScreen.svelte';
  import TextbooksScreen from '../textbooks/TextbooksScreen.svelte';
  import JobScreen from '../training/JobScreen.svelte';
  import ResultsScreen from '../training/runs/ResultsScreen.svelte';
  import RunScreen from '../training/runs/RunScreen.svelte';
  import TrainingScreen from '../training/TrainingScreen.svelte';

  const route = $derived(currentRoute());
  const screen = $derived(route.screen);
</script>

{#key screen}
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if route.screen === 'home'}
      <HomeScreen />
    {:else if route.screen === 'classes'}
      <ClassesScreen />
    {:else if route.screen === 'class'}
      {#key route}<ClassScreen id={route.id} />{/key}
    {:else if route.screen === 'class-import'}
      {#key route}
        <ClassImportScreen paths={route.paths} classId={route.classId} assignmentId={route.assignmentId} />
      {/key}
    {:else if route.screen === 'assignment'}
      {#key route}<AssignmentScreen id={route.id} />{/key}
    {:else if route.screen === 'review'}
      <ReviewScreen assignmentId={route.assignmentId} questionId={route.questionId} />
    {:else if route.screen === 'export'}
      {#key route}<ExportScreen assignmentId={route.assignmentId} />{/key}
    {:else if route.screen === 'class-mastery'}
      <ClassMasteryScreen classId={route.classId} studentId={route.studentId} />
    {:else if route.screen === 'reteach'}
      <ReteachScreen classId={route.classId} />
    {:else if route.screen === 'class-privacy'}
      <PrivacyScreen classId={route.classId} />
    {:else if route.screen === 'datasets'}
      <DatasetsScreen />
    {:else if route.screen === 'dataset'}
      <DatasetScreen id={route.id} />
    {:else if route.screen === 'import'}
      <ImportScreen id={route.id} />
    {:else if route.screen === 'training'}
      <TrainingScreen datasetId={route.datasetId} />
    {:else if route.screen === 'job'}
      <JobScreen id={route.id} />
    {:else if route.screen === 'results'}
      <ResultsScreen />
    {:else if route.screen === 'run'}
      {#key route.id}<RunScreen id={route.id} />{/key}
    {:else if route.screen === 'studies'}
      <StudiesScreen />
    {:else if route.screen === 'new-study'}
      {#key route}<NewStudyScreen kind={route.kind} presetId={route.presetId} />{/key}
    {:else if route.screen === 'open-study'}
      {#key route}<OpenStudyScreen paths={route.paths} />{/key}
    {:else if route.screen === 'study'}
      {#key route}<StudyScreen id={route.id} />{/key}
    {:else if route.screen === 'devices'}
      <DevicesScreen />
    {:else if route.screen === 'backups'}
      <BackupsScreen />
    {:else if route.screen === 'graders'}
      <GradersScreen />
    {:else if route.screen === 'grader'}
      <GraderScreen id={route.id} />
    {:else if route.screen === 'new-grader'}
      <NewGraderScreen name={route.name} setup={route.setup} />
    {:else if route.screen === 'grader-job'}
      <GraderJobScreen id={route.id} />
    {:else if route.screen === 'textbooks'}
      <TextbooksScreen />
    {:else if route.screen === 'textbook'}
      <TextbookScreen id={route.id} />
    {:else if route.screen === 'answer-sets'}
      <AnswerSetsScreen />
    {:else if route.screen === 'answer-import'}
      {#key route.paths}<AnswerImportScreen paths={route.paths} />{/key}
    {:else}
      <MasteryScreen view={route} />
    {/if}

    {#snippet failed(error, reset)}
      <Notice tone="danger" title="This screen could not be drawn">
        {explainError(error)}
        {#snippet actions()}<Button size="small" onclick={reset}>Try again</Button>{/snippet}
      </Notice>
    {/snippet}
  </svelte:boundary>
{/key}
