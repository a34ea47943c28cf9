// Makes ONNX Runtime write outputs into our own arrays, and not copy them.
//
// Its Node binding copies each output into a new array, even one that it was given, which for a large model is
// gigabytes of garbage a second. It copies them in order after the run, and throws at one that is not a tensor. So the
// graph gets such an output in first place, and that error is ignored. None of this is documented, so the package is
// pinned, and test/engine/dependencies.test.ts checks it.
import onnxProto from 'onnx-proto';
import { InferenceSession, type Tensor } from 'onnxruntime-node';
import { messageOf } from '../../common/refusal';

const { ModelProto, TensorProto } = onnxProto.onnx;
const NON_TENSOR = 'non-tensor';
const NON_TENSOR_MODEL = ModelProto.encode({
  graph: {
    node: [{ opType: 'SequenceEmpty', output: [NON_TENSOR] }],
    output: [
      {
        name: NON_TENSOR,
        type: { sequenceType: { elemType: { tensorType: { elemType: TensorProto.DataType.FLOAT } } } },
      },
    ],
  },
}).finish();

export function inPlaceSession(onnx: Uint8Array, options: InferenceSession.SessionOptions): Promise<InferenceSession> {
  // Protocol Buffers reads two messages in a row as one, with their lists joined in order.
  return InferenceSession.create(Buffer.concat([NON_TENSOR_MODEL, onnx]), options);
}

/** @param session From `inPlaceSession`. */
export async function runInPlace(
  session: InferenceSession,
  feeds: Record<string, Tensor>,
  outputs: Record<string, Tensor>,
): Promise<void> {
  try {
    await session.run(feeds, { [NON_TENSOR]: null, ...outputs });
  } catch (error) {
    if (!messageOf(error).startsWith('Non tensor type')) throw error;
  }
}
