// Shares answers out among markers. Each answer has one first marker, and those of the overlap exactly one more.
import { groupBy } from '../../common/group-by';
import type { Random } from '../../common/random';
import { isInSection } from '../sections';
import type { ClassAnswer, Student } from '../types';
import type { Allotment, MarkerShare, SharingPlan } from './pack-types';

type Work = Pick<ClassAnswer, 'id' | 'questionId' | 'studentId'>;

interface Marker extends Allotment {
  share: MarkerShare;
  weight: number;
}

/** Answers that go to one marker together, and the markers who may get them. */
interface Bundle {
  answers: Work[];
  candidates: Marker[];
}

/** The first of those that cost least. */
const cheapest = (markers: Marker[], costOf: (marker: Marker) => number): Marker =>
  markers.reduce((best, next) => (costOf(next) < costOf(best) ? next : best));

/** Unless the work goes by question, a student's answers stay together. */
function bundlesOf(
  work: readonly Work[],
  students: readonly Student[],
  by: SharingPlan['by'],
  markers: Marker[],
): Bundle[] {
  if (by === 'question') {
    return work.map((answer): Bundle => ({
      answers: [answer],
      candidates: markers.filter(({ share }) => share.questionIds?.includes(answer.questionId)),
    }));
  }
  const scripts = groupBy(work, ({ studentId }) => studentId);
  return students.map((student): Bundle => ({
    answers: scripts.get(student.id) ?? [],
    candidates: markers.filter(
      ({ share }) => by === 'share' || share.sections?.some((section) => isInSection(student, section)),
    ),
  }));
}

/** Those who have a question or a section in common divide it between them, whatever else each has. */
function dealFirst(bundles: Bundle[], { by }: SharingPlan, markers: Marker[]): void {
  const lots = groupBy(bundles, ({ answers, candidates }) =>
    [by === 'question' && answers[0].questionId, ...candidates.map((one) => markers.indexOf(one))].join(),
  );
  for (const lot of lots.values()) {
    const taken = new Map(markers.map((marker) => [marker, 0]));
    for (const { answers, candidates } of lot.toSorted((a, b) => b.answers.length - a.answers.length)) {
      const loadOf = (marker: Marker): number => (taken.get(marker) as number) + answers.length / 2;
      const lightestFirst = candidates.toSorted((a, b) => a.first.length - b.first.length);
      const marker = cheapest(lightestFirst, (one) => loadOf(one) / one.weight);
      taken.set(marker, (taken.get(marker) as number) + answers.length);
      marker.first.push(...answers.map(({ id }) => id));
    }
  }
}

/** Draws at even steps through each marker's questions, so that the overlap misses no marker and no question by chance. */
function dealSecond(bundles: Bundle[], { by, overlap }: SharingPlan, markers: Marker[], random: Random): void {
  const firstMarkers = new Map(markers.flatMap((marker) => marker.first.map((id) => [id, marker] as const)));
  const dealt = bundles.flatMap(({ answers, candidates }) =>
    answers.map((answer) => ({ ...answer, candidates, first: firstMarkers.get(answer.id) as Marker })),
  );
  const inStrata = random
    .shuffled(dealt)
    .sort((a, b) => markers.indexOf(a.first) - markers.indexOf(b.first) || a.questionId - b.questionId);
  const count = Math.min(dealt.length, Math.max(1, Math.round((dealt.length * overlap) / 100)));
  const offset = random.next();
  const drawn = Array.from({ length: count }, (_, step) => Math.floor(((step + offset) * dealt.length) / count));
  const drawnAnswers = drawn.map((place) => inStrata[place]);
  for (const [first, answers] of groupBy(drawnAnswers, (answer) => answer.first)) {
    const others = markers.filter((marker) => marker !== first);
    const paired = new Map(others.map((marker) => [marker, 0]));
    for (const { id, candidates } of answers) {
      // A colleague who has the question anyway need not learn another rubric.
      const colleagues = by === 'question' ? others.filter((marker) => candidates.includes(marker)) : [];
      const choices = (colleagues.length > 0 ? colleagues : others).toSorted(
        (a, b) => a.second.length - b.second.length,
      );
      const second = cheapest(choices, (marker) => ((paired.get(marker) as number) + 0.5) / marker.weight);
      paired.set(second, (paired.get(second) as number) + 1);
      second.second.push(id);
    }
  }
}

/** In the order of the plan's markers. Work in a question or a section that nobody has goes to nobody. */
export function shareOut(
  work: readonly Work[],
  students: readonly Student[],
  plan: SharingPlan,
  random: Random,
): Allotment[] {
  const markers = plan.markers.map((share): Marker => ({
    share,
    weight: plan.by === 'share' ? (share.weight ?? 1) : 1,
    first: [],
    second: [],
  }));
  const bundles = random
    .shuffled(bundlesOf(work, students, plan.by, markers))
    .filter(({ answers, candidates }) => answers.length > 0 && candidates.length > 0);
  dealFirst(bundles, plan, markers);
  if (plan.overlap > 0 && markers.length > 1) dealSecond(bundles, plan, markers, random);
  return markers.map(({ first, second }) => ({ first, second }));
}
