import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { type FloatArrays, floats, type NdArray } from '../../engine/arrays';
import { encoderWeights } from '../../engine/layers/encoder';
import type { BertConfig } from './config';

/** Hugging Face's names for a part, without the family's prefix, and ours. */
const PARTS: [RegExp, string][] = [
  [/^embeddings\.word_embeddings$/, 'words'],
  [/^embeddings\.position_embeddings$/, 'positions'],
  [/^embeddings\.token_type_embeddings$/, 'segments'],
  [/^embeddings\.LayerNorm$/, 'embeddingNorm'],
  [/^encoder\.rel_embeddings$/, 'distances'],
  [/^encoder\.LayerNorm$/, 'distanceNorm'],
  [/^encoder\.layer\.(\d+)\.attention\.self\.(query|key|value)(_proj)?$/, 'layer$1.$2'],
  [/^encoder\.layer\.(\d+)\.attention\.output\.dense$/, 'layer$1.mix'],
  [/^encoder\.layer\.(\d+)\.attention\.output\.LayerNorm$/, 'layer$1.attentionNorm'],
  [/^encoder\.layer\.(\d+)\.intermediate\.dense$/, 'layer$1.expand'],
  [/^encoder\.layer\.(\d+)\.output\.dense$/, 'layer$1.contract'],
  [/^encoder\.layer\.(\d+)\.output\.LayerNorm$/, 'layer$1.outputNorm'],
  [/^(pooler|classifier)\.dense$/, 'pool'],
  [/^classifier(\.out_proj)?$/, 'marks'],
  [/^(cls\.predictions\.transform|lm_head)\.dense$/, 'wordHead'],
  [/^(cls\.predictions\.transform\.LayerNorm|lm_head\.layer_norm)$/, 'wordHeadNorm'],
  [/^(cls\.predictions|lm_head)$/, 'wordDecoder'],
  [/^cls\.seq_relationship$/, 'nextSentence'],
];
const TABLES = ['words', 'positions', 'segments', 'distances'];

/** What an inference model's outputs come closest to, in the order of the marks. */
const INFERENCE_LABELS = ['entailment', 'neutral', 'contradiction'];

/** PyTorch keeps a dense layer as [outputs, inputs]. Blocks keep the copy within the cache. */
function transpose({ shape: [rows, columns], data }: NdArray): NdArray<Float32Array> {
  const result = floats(columns, rows);
  for (let first = 0; first < rows; first += 16) {
    const last = Math.min(first + 16, rows);
    for (let column = 0; column < columns; column++) {
      for (let row = first; row < last; row++) result.data[column * rows + row] = data[row * columns + column];
    }
  }
  return result;
}

function inOrderOfMarks({ shape, data }: NdArray, labels: string[]): NdArray<Float32Array> {
  const size = data.length / labels.length;
  const rows = INFERENCE_LABELS.map((label) => labels.indexOf(label));
  return { shape, data: Float32Array.from(rows.flatMap((row) => [...data.subarray(row * size, (row + 1) * size)])) };
}

/** Our name for a checkpoint's tensor, if it is one that we use. */
export function ourNameOf(hubName: string): string | undefined {
  const [, hubPart = '', kind] = /^(?:(?:bert|roberta|deberta)\.)?(.*)\.(weight|gamma|bias|beta)$/.exec(hubName) ?? [];
  const rule = PARTS.find(([pattern]) => pattern.test(hubPart));
  const part = rule && hubPart.replace(...rule);
  if (!part || TABLES.includes(part)) return part;
  return `${part}.${kind === 'bias' || kind === 'beta' ? 'bias' : part.endsWith('Norm') ? 'gain' : 'kernel'}`;
}

/** A checkpoint's weights under our names. A classifier is kept only if it was trained on inference. */
export function fromHubWeights(hubWeights: FloatArrays, config: BertConfig): FloatArrays {
  const isInferenceModel = config.labels.toSorted().join() === INFERENCE_LABELS.toSorted().join();
  const weights: FloatArrays = {};
  for (const [hubName, given] of Object.entries(hubWeights)) {
    const name = ourNameOf(hubName);
    const isClassifier = name?.startsWith('marks.');
    if (!name || (isClassifier && !isInferenceModel)) continue;
    const array = isClassifier ? inOrderOfMarks(given, config.labels) : given;
    weights[name] = name.endsWith('.kernel') ? transpose(array) : array;
  }

  const wrongTables = ['words', config.distanceBuckets ? 'distances' : 'positions'].filter(
    (name) => weights[name]?.shape[1] !== config.width,
  );
  const wrongLayers = Object.entries(encoderWeights(config)).filter(
    ([name, { shape }]) => weights[name]?.shape.join() !== shape.join(),
  );
  const wrong = [...wrongTables, ...wrongLayers.map(([name]) => name)];
  if (wrong.length > 0) throw new Refusal(`The model's weights do not match its config.json: ${someOf(wrong)}.`);
  return weights;
}
