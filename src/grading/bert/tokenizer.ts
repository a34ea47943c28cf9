import { Tokenizer } from '@huggingface/tokenizers';
import { Refusal } from '../../common/refusal';

/** Two texts as the model reads them, such as `[CLS] first [SEP] second [SEP]`. */
export interface TokenPair {
  ids: number[];
  /** Where the second segment starts. It is the length for a family with one segment. */
  secondStart: number;
}

/** In a template, these ids stand for the two texts. */
const FIRST = -1;
const SECOND = -2;

interface Definition {
  normalizer?: { normalizers?: { type: string }[] } | null;
}

/** DeBERTa's file strips spaces only before it turns other characters into spaces. transformers strips them after. */
function withFinalStrip(definition: Definition): Definition {
  const steps = definition.normalizer?.normalizers;
  if (steps?.[0]?.type !== 'Strip') return definition;
  return { ...definition, normalizer: { ...definition.normalizer, normalizers: [...steps, steps[0]] } };
}

export class PairTokenizer {
  /** How many tokens a pair takes besides those of its texts. */
  readonly overhead: number;
  readonly maskId: number | undefined;
  private readonly tokenizer: Tokenizer;
  private readonly lowersCase: boolean;
  private readonly template: { id: number; segment: number }[];

  /** @param definition A model's tokenizer.json. */
  constructor(definition: Definition) {
    this.tokenizer = new Tokenizer(withFinalStrip(definition), {});
    const sample = this.tokenizer.post_processor?.(['\0first'], ['\0second'], true);
    if (!sample) throw new Refusal("This model's tokenizer does not say how to join two texts.");
    this.template = sample.tokens.map((token, index) => ({
      id: this.tokenizer.token_to_id(token) ?? (token === '\0first' ? FIRST : SECOND),
      segment: sample.token_type_ids?.[index] ?? 0,
    }));
    this.lowersCase = this.tokenizer.normalizer?.('A') === 'a';
    this.overhead = this.template.length - 2;
    this.maskId = this.tokenizer.token_to_id('[MASK]') ?? this.tokenizer.token_to_id('<mask>');
  }

  ids(text: string): number[] {
    // JavaScript lowers a sigma that ends a word to the final form, and Hugging Face's own tokenizers do not.
    return this.tokenizer.encode(this.lowersCase ? text.replaceAll('Σ', 'σ') : text, { add_special_tokens: false }).ids;
  }

  pair(first: readonly number[], second: readonly number[]): TokenPair {
    const pieces = this.template.map(({ id }) => (id === FIRST ? first : id === SECOND ? second : [id]));
    const inFirstSegment = pieces.filter((_, index) => this.template[index].segment === 0);
    return { ids: pieces.flat(), secondStart: inFirstSegment.flat().length };
  }

  /** Shortens the longer text from its end until the pair has at most `longest` tokens. */
  fittedPair(first: readonly number[], second: readonly number[], longest: number): TokenPair {
    const firstLength = this.roomForFirst(first.length, second.length, longest);
    return this.pair(first.slice(0, firstLength), second.slice(0, longest - this.overhead - firstLength));
  }

  /** How many of the first text's tokens `fittedPair` keeps. */
  roomForFirst(firstLength: number, secondLength: number, longest: number): number {
    const room = longest - this.overhead;
    return Math.min(firstLength, Math.max(room - secondLength, Math.ceil(room / 2)));
  }

  /** Whether the token is one that `pair` adds, such as `[SEP]`. */
  isSpecial(id: number): boolean {
    return this.template.some((entry) => entry.id === id);
  }
}
