<script lang="ts">
  import type { Component } from 'svelte';
  import AnswerImportScreen from '../answer-sets/AnswerImportScreen.svelte';
  import AnswerSetsScreen from '../answer-sets/AnswerSetsScreen.svelte';
  import BackupsScreen from '../backups/BackupsScreen.svelte';
  import AssignmentScreen from '../classes/AssignmentScreen.svelte';
  import ClassesScreen from '../classes/ClassesScreen.svelte';
  import ClassImportScreen from '../classes/ClassImportScreen.svelte';
  import ClassScreen from '../classes/ClassScreen.svelte';
  import CurrentClassScreen from '../classes/CurrentClassScreen.svelte';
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
  import OfferThenReview from '../graders/OfferThenReview.svelte';
  import HomeScreen from '../home/HomeScreen.svelte';
  import SchemeScreen from '../mark-schemes/SchemeScreen.svelte';
  import MasteryScreen from '../mastery/MasteryScreen.svelte';
  import PacksScreen from '../packs/PacksScreen.svelte';
  import NewAssignmentScreen from '../paper/NewAssignmentScreen.svelte';
  import PointsScreen from '../paper/PointsScreen.svelte';
  import PrivacyScreen from '../privacy/PrivacyScreen.svelte';
  import AssignmentResultsScreen from '../results/AssignmentResultsScreen.svelte';
  import GradebookScreen from '../results/GradebookScreen.svelte';
  import StudentScreen from '../results/StudentScreen.svelte';
  import ScriptScreen from '../scripts/ScriptScreen.svelte';
  import { explainError } from '../shared/format';
  import { currentRoute, type Route } from '../shared/navigation.svelte';
  import NewStudyScreen from '../studies/NewStudyScreen.svelte';
  import OpenStudyScreen from '../studies/OpenStudyScreen.svelte';
  import StudiesScreen from '../studies/StudiesScreen.svelte';
  import StudyScreen from '../studies/StudyScreen.svelte';
  import TeamScreen from '../team/TeamScreen.svelte';
  import TextbookScreen from '../textbooks/TextbookScreen.svelte';
  import TextbooksScreen from '../textbooks/TextbooksScreen.svelte';
  import JobScreen from '../training/JobScreen.svelte';
  import ResultsScreen from '../training/runs/ResultsScreen.svelte';
  import RunScreen from '../training/runs/RunScreen.svelte';
  import TrainingScreen from '../training/TrainingScreen.svelte';

  /** A screen gets the fields of its route as props. */
  const SCREENS: {
    [Name in Route['screen']]: Component<Extract<Route, { screen: Name }>> | Component<Record<string, never>>;
  } = {
    home: HomeScreen,
    classes: ClassesScreen,
    'results-of-classes': CurrentClassScreen,
    'mastery-of-classes': CurrentClassScreen,
    class: ClassScreen,
    'class-import': ClassImportScreen,
    assignment: AssignmentScreen,
    'mark-scheme': SchemeScreen,
    'new-assignment': NewAssignmentScreen,
    'assignment-points': PointsScreen,
    review: OfferThenReview,
    script: ScriptScreen,
    team: TeamScreen,
    packs: PacksScreen,
    'assignment-results': AssignmentResultsScreen,
    gradebook: GradebookScreen,
    student: StudentScreen,
    export: ExportScreen,
    'class-mastery': ClassMasteryScreen,
    reteach: ReteachScreen,
    'class-privacy': PrivacyScreen,
    datasets: DatasetsScreen,
    dataset: DatasetScreen,
    import: ImportScreen,
    training: TrainingScreen,
    job: JobScreen,
    results: ResultsScreen,
    run: RunScreen,
    studies: StudiesScreen,
    'new-study': NewStudyScreen,
    'open-study': OpenStudyScreen,
    study: StudyScreen,
    devices: DevicesScreen,
    backups: BackupsScreen,
    graders: GradersScreen,
    grader: GraderScreen,
    'new-grader': NewGraderScreen,
    'grader-job': GraderJobScreen,
    textbooks: TextbooksScreen,
    textbook: TextbookScreen,
    'answer-sets': AnswerSetsScreen,
    'answer-import': AnswerImportScreen,
    mastery: MasteryScreen,
  };
  /** These start afresh with each new route. The others keep their state and follow their props. */
  const RECREATED: Route['screen'][] = [
    'class',
    'class-import',
    'assignment',
    'assignment-points',
    'mark-scheme',
    'export',
    'team',
    'run',
    'new-study',
    'open-study',
    'study',
    'answer-import',
  ];

  const route = $derived(currentRoute());
  const Screen = $derived(SCREENS[route.screen] as Component<Route>);
</script>

{#key RECREATED.includes(route.screen) ? route : route.screen}
  <svelte:boundary onerror={(error) => console.error(error)}>
    <Screen {...route} />

    {#snippet failed(error, reset)}
      <Notice tone="danger" title="This screen could not be drawn">
        {explainError(error)}
        {#snippet actions()}<Button size="small" onclick={reset}>Try again</Button>{/snippet}
      </Notice>
    {/snippet}
  </svelte:boundary>
{/key}
