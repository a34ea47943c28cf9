import { expect, it } from 'vitest';
import { decodeSafetensors } from '../../src/engine/safetensors';

it('reads half-precision weights, and leaves out whole numbers', () => {
  const header = JSON.stringify({
    half: { dtype: 'F16', shape: [3], data_offsets: [0, 6] },
    brain: { dtype: 'BF16', shape: [2], data_offsets: [6, 10] },
    ids: { dtype: 'I16', shape: [1], data_offsets: [10, 12] },
  });
  const body = Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x3f80, 0xc020, 7);
  const parts = [BigUint64Array.of(BigInt(header.length)).buffer, new TextEncoder().encode(header).buffer, body.buffer];
  expect(decodeSafetensors(Buffer.concat(parts.map((part) => Buffer.from(part)))).arrays).toEqual({
    half: { shape: [3], data: Float32Array.of(1, -2.5, 2 ** -24) },
    brain: { shape: [2], data: Float32Array.of(1, -2.5) },
  });
});
