import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/common/random';
import { floats } from '../../src/engine/arrays';
import { encodeSafetensors } from '../../src/engine/safetensors';
import { openCheckpoint, readBert } from '../../src/grading/bert/load';
import { temporaryFolder } from './temporary-folder';

const WIDTH = 16;
const SPECIAL = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789'];
const WORDS =
  'the a is not it because metal wood heat cold conducts bulb path closed open water salt light why what secret'.split(
    ' ',
  );
export const TINY_TOKENS = [
  ...new Set([...SPECIAL, ...WORDS, ...LETTERS, ...LETTERS.map((letter) => `##${letter}`), ...'.,?']),
];

function tokenizerJson() {
  const special = (id: string, type_id: number) => ({ SpecialToken: { id, type_id } });
  const single = [special('[CLS]', 0), { Sequence: { id: 'A', type_id: 0 } }, special('[SEP]', 0)];
  return {
    added_tokens: SPECIAL.map((content, id) => ({ id, content, special: true, normalized: false })),
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: true,
      strip_accents: null,
      lowercase: true,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: {
      type: 'TemplateProcessing',
      single,
      pair: [...single, { Sequence: { id: 'B', type_id: 1 } }, special('[SEP]', 1)],
      special_tokens: {},
    },
    decoder: { type: 'WordPiece', prefix: '##' },
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(TINY_TOKENS.map((token, id) => [token, id])),
    },
  };
}

function hubShapes(isDeberta: boolean) {
  const shapes: Record<string, number[]> = { 'embeddings.word_embeddings.weight': [TINY_TOKENS.length, WIDTH] };
  const add = (name: string, ...shape: number[]) =>
    Object.assign(shapes, { [`${name}.weight`]: shape, [`${name}.bias`]: [shape[0]] });
  add('embeddings.LayerNorm', WIDTH);
  add('pooler.dense', WIDTH, WIDTH);
  if (isDeberta) add('encoder.LayerNorm', WIDTH)['encoder.rel_embeddings.weight'] = [16, WIDTH];
  else
    Object.assign(shapes, {
      'embeddings.position_embeddings.weight': [64, WIDTH],
      'embeddings.token_type_embeddings.weight': [2, WIDTH],
    });
  for (const layer of ['encoder.layer.0', 'encoder.layer.1']) {
    for (const part of ['query', 'key', 'value'])
      add(`${layer}.attention.self.${part}${isDeberta ? '_proj' : ''}`, WIDTH, WIDTH);
    add(`${layer}.attention.output.dense`, WIDTH, WIDTH);
    add(`${layer}.attention.output.LayerNorm`, WIDTH);
    add(`${layer}.intermediate.dense`, 2 * WIDTH, WIDTH);
    add(`${layer}.output.dense`, WIDTH, 2 * WIDTH);
    add(`${layer}.output.LayerNorm`, WIDTH);
  }
  return shapes;
}

/** The files of a two-layer model with random weights, as the hub would hold them. It reads at most 64 tokens. */
export function tinyBertFiles(family: 'bert' | 'deberta-v2' = 'bert', seed = 1): Record<string, Uint8Array> {
  const random = new Random(seed);
  const isDeberta = family === 'deberta-v2';
  const arrays = Object.entries(hubShapes(isDeberta)).map(([name, shape]) => {
    const data = floats(...shape).data.map(() => Number(name.endsWith('LayerNorm.weight')) + 0.2 * random.normal());
    return [name, { shape, data }];
  });
  const relative = {
    relative_attention: true,
    share_att_key: true,
    position_biased_input: false,
    norm_rel_ebd: 'layer_norm',
    pos_att_type: ['p2c', 'c2p'],
    position_buckets: 8,
  };
  const config = {
    model_type: family,
    num_hidden_layers: 2,
    num_attention_heads: 2,
    hidden_size: WIDTH,
    intermediate_size: 2 * WIDTH,
    max_position_embeddings: 64,
    ...(isDeberta && relative),
  };
  return {
    'config.json': Buffer.from(JSON.stringify(config)),
    'tokenizer.json': Buffer.from(JSON.stringify(tokenizerJson())),
    'tokenizer_config.json': Buffer.from('{}'),
    'model.safetensors': encodeSafetensors({ arrays: Object.fromEntries(arrays), metadata: {} }),
  };
}

export function tinyBertFolder(family?: 'bert' | 'deberta-v2', seed?: number, folder = temporaryFolder()) {
  for (const [name, bytes] of Object.entries(tinyBertFiles(family, seed))) writeFileSync(join(folder, name), bytes);
  return folder;
}

export const loadBert = async (folder: string) => readBert(await openCheckpoint(folder));
