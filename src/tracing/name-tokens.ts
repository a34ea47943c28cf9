import { SKILL_SEPARATOR } from './log';
import { tokensOfSingleSkills, UNKNOWN, type Vocabulary } from './vocabulary';

const numbered = (names: string[]): Map<string, number> => new Map(names.map((name, index) => [name, index + 1]));

/** As `tokenise`, for a question that is in no log. */
export class NameTokens {
  private readonly skillSets: Map<string, number>;
  private readonly items: Map<string, number>;
  private readonly singleSkills: Map<string, number>;

  constructor(vocabulary: Vocabulary) {
    this.skillSets = numbered(vocabulary.skillSets.map(({ skills }) => skills.join(SKILL_SEPARATOR)));
    this.items = numbered(vocabulary.items);
    this.singleSkills = tokensOfSingleSkills(vocabulary);
  }

  ofSkills(skills: readonly string[]): number {
    return this.skillSets.get(skillsName(skills)) ?? UNKNOWN;
  }

  ofItem(item: string): number {
    return this.items.get(item) ?? UNKNOWN;
  }

  /** Whether a training student practised any of them. */
  knows(skills: readonly string[]): boolean {
    return skills.some((skill) => this.singleSkills.has(skill));
  }
}

/** As `skillSetName`. */
export const skillsName = (skills: readonly string[]): string => [...new Set(skills)].sort().join(SKILL_SEPARATOR);
