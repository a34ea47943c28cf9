import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import type { EncoderShape } from '../../engine/layers/encoder';

const count = z.int().positive();

const common = z.object({
  num_hidden_layers: count,
  num_attention_heads: count,
  hidden_size: count,
  intermediate_size: count,
  max_position_embeddings: count,
  hidden_act: z.literal('gelu').default('gelu'),
  hidden_dropout_prob: z.number().default(0.1),
  layer_norm_eps: z.number().default(1e-12),
  id2label: z.record(z.string(), z.string()).default({}),
});

/** Options that this implementation lacks must be absent, or its outputs would be silently wrong. */
const configSchema = z.discriminatedUnion('model_type', [
  common.extend({
    model_type: z.enum(['bert', 'roberta', 'xlm-roberta']),
    position_embedding_type: z.literal('absolute').optional(),
    pad_token_id: z.int().nullish(),
  }),
  common.extend({
    model_type: z.literal('deberta-v2'),
    relative_attention: z.literal(true),
    share_att_key: z.literal(true),
    position_biased_input: z.literal(false),
    norm_rel_ebd: z.literal('layer_norm'),
    pos_att_type: z.union([z.literal(['p2c|c2p', 'c2p|p2c']), z.array(z.enum(['p2c', 'c2p'])).length(2)]),
    position_buckets: count,
    max_relative_positions: z.literal(-1).optional(),
    conv_kernel_size: z.literal(0).optional(),
  }),
]);

export interface BertConfig extends EncoderShape {
  /** The most tokens in one sequence. */
  longest: number;
  dropout: number;
  /** The row of the position table for the first token. RoBERTa counts on from its padding token. */
  firstPosition: number;
  /** DeBERTa has this many buckets of distance, in place of position embeddings. */
  distanceBuckets?: number;
  /** The names of its classifier's outputs, in order, if it has one. */
  labels: string[];
}

export function parseConfig(json: unknown): BertConfig {
  const parsed = configSchema.safeParse(json);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new Refusal(
      `Tracemark runs BERT, RoBERTa and DeBERTa-v3 models, and this one's config.json has another ${path.join('.')} (${message}).`,
    );
  }
  const config = parsed.data;
  const isDeberta = config.model_type === 'deberta-v2';
  const firstPosition = isDeberta || config.model_type === 'bert' ? 0 : (config.pad_token_id ?? 1) + 1;
  return {
    layers: config.num_hidden_layers,
    heads: config.num_attention_heads,
    width: config.hidden_size,
    hiddenWidth: config.intermediate_size,
    normEpsilon: config.layer_norm_eps,
    longest: config.max_position_embeddings - firstPosition,
    dropout: config.hidden_dropout_prob,
    firstPosition,
    distanceBuckets: isDeberta ? config.position_buckets : undefined,
    labels: Object.values(config.id2label).map((label) => label.toLowerCase()),
  };
}
