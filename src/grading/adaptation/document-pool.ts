import { groupBy } from '../../common/group-by';
import type { Random } from '../../common/random';
import type { Document } from './documents';

/** Where all questions have the same right answers, no continuation is really false, and the search must end. */
const MOST_DRAWS = 50;

const oneOf = <T>(values: readonly T[], random: Random): T => values[random.below(values.length)];

/** Goes through the values in random order, again and again, until it has `count`. */
export function sampleOf<T>(values: readonly T[], count: number, random: Random): T[] {
  return Array.from({ length: Math.ceil(count / values.length) }, () => random.shuffled(values))
    .flat()
    .slice(0, count);
}

/** Draws documents so that every question is as likely as another, however many answers it has. */
export class DocumentPool {
  private readonly groups: Record<Document['kind'], Document[][]>;
  private readonly gists: Map<string, Set<string>>;

  /** @param known All the documents, held out or not. They say which answers are right for a question. */
  constructor(
    private readonly documents: readonly Document[],
    known = documents,
  ) {
    const groups = [...groupBy(documents, ({ group }) => group).values()];
    const ofKind = (wanted: Document['kind']): Document[][] => groups.filter(([{ kind }]) => kind === wanted);
    this.groups = { paragraph: ofKind('paragraph'), question: ofKind('question') };
    const knownGroups = [...groupBy(known, ({ group }) => group)];
    this.gists = new Map(knownGroups.map(([group, members]) => [group, new Set(members.map(({ gist }) => gist))]));
  }

  /** Paragraphs and pairs come in proportion to their numbers. */
  sample(count: number, random: Random): Document[] {
    return sampleOf(this.documents, count, random).map((document) =>
      document.kind === 'question' ? this.draw('question', random) : document,
    );
  }

  /** Another paragraph, or another question's answer that is not known to be right for this one too. */
  unrelatedTo({ kind, group }: Document, random: Random): Document {
    for (let draws = 1; ; draws++) {
      const other = this.draw(kind, random);
      if (other.group !== group && (draws > MOST_DRAWS || !this.gists.get(group)?.has(other.gist))) return other;
    }
  }

  private draw(kind: Document['kind'], random: Random): Document {
    return oneOf(oneOf(this.groups[kind], random), random);
  }
}
