// An assignment's statistics. docs/item-analysis.md defines each, and says who counts in it.
import { isClosed } from '../closed';
import { expectedIn, resultsOf } from '../export/results';
import type { MarkBook } from '../export/types';
import { commonWrongAnswers, keyPointCounts } from './answer-counts';
import {
  discriminationOf,
  rankedResponses,
  reliabilityOf,
  type ScoreTable,
  scoreTableOf,
  strengthGroupsOf,
} from './discrimination';
import { allowsConclusion, FEWEST, meanPointsOf } from './enough';
import { type Item, itemsOf } from './items';
import { notesOn } from './notes';
import { optionCounts } from './option-counts';
import { meansBySection } from './section-means';
import { analyseTotals, meanTotalOf } from './totals';
import type { AssignmentAnalysis, MeanPoints, QuestionAnalysis } from './types';

function analyseQuestion(item: Item, table: ScoreTable, totals: MeanPoints): QuestionAnalysis {
  const { question, title, text, outOf, responses } = item;
  const points = meanPointsOf(responses);
  const verdicts = { correct: 0, partial: 0, incorrect: 0, blank: 0 };
  for (const { verdict } of responses) if (verdict) verdicts[verdict]++;

  const ranked = rankedResponses(item, table);
  const groups = strengthGroupsOf(ranked);
  const options = optionCounts(item, groups);
  function discrimination(): QuestionAnalysis['discrimination'] {
    if (table.items.every((other) => other === item)) return 'alone';
    const found = discriminationOf(item, ranked, groups);
    return found === 'too-few' && totals.waiting > 0 ? 'unmarked' : found;
  }
  const figures = {
    questionId: question?.id ?? null,
    title,
    text,
    outOf,
    bonus: question?.bonus,
    voided: question?.voided,
    rightOrWrong: question?.rightOrWrong,
    verdicts,
    points,
    meanShare: points.mean !== null && outOf ? points.mean / outOf : null,
    isConclusive: allowsConclusion(points),
    discrimination: discrimination(),
    isDiscriminationConclusive: allowsConclusion(totals) && ranked.length >= FEWEST.conclusion,
    ...keyPointCounts(item),
    options,
    wrongAnswers: question && isClosed(question) && !options ? commonWrongAnswers(item) : [],
  };
  return { ...figures, notes: notesOn(figures) };
}

/** Of the book's section, or of the whole class. */
export function analyse(book: MarkBook): AssignmentAnalysis {
  const everyone = resultsOf(book);
  const results = expectedIn(book, everyone);
  const items = itemsOf(book, results);
  const totals = meanTotalOf(results, null);
  // The first students to have a total are those who left the most blank.
  const totalled = totals.mean === null ? [] : results.filter(({ total }) => total !== null);
  const table = scoreTableOf(
    items,
    totalled.map(({ student }) => student.id),
  );
  return {
    assignmentName: book.assignment.name,
    totals: analyseTotals(book, results),
    reliability: reliabilityOf(table, totals),
    questions: items.map((item) => analyseQuestion(item, table, totals)),
    bySection: meansBySection(book, everyone),
    fewest: FEWEST,
  };
}
