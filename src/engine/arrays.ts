type NumberArray = Float32Array | Int32Array | Int8Array;

/** A tensor's values outside TensorFlow.js. */
export interface NdArray<Data extends NumberArray = NumberArray> {
  shape: number[];
  data: Data;
}

export type Arrays = Record<string, NdArray>;
export type FloatArrays = Record<string, NdArray<Float32Array>>;

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function floats(...shape: number[]): NdArray<Float32Array> {
  return { shape, data: new Float32Array(sizeOf(shape)) };
}

export function integers(...shape: number[]): NdArray<Int32Array> {
  return { shape, data: new Int32Array(sizeOf(shape)) };
}

export function scalar(value: number): NdArray<Float32Array> {
  return { shape: [], data: Float32Array.of(value) };
}

export function typeOf({ data }: NdArray): 'float32' | 'int32' | 'int8' {
  return data instanceof Int32Array ? 'int32' : data instanceof Int8Array ? 'int8' : 'float32';
}

export function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

export function copyArrays(arrays: FloatArrays): FloatArrays {
  return mapValues(arrays, ({ shape, data }) => ({ shape, data: data.slice() }));
}

export function filterKeys<T>(record: Record<string, T>, keep: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keep(key)));
}

/** Puts the entries under `prefix/`, so that several records can share one. */
export function nest<T>(prefix: string, record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [`${prefix}/${key}`, value]));
}

/** The reverse of `nest`. */
export function unnest<T>(prefix: string, record: Record<string, T>): Record<string, T> {
  const entries = Object.entries(record).filter(([key]) => key.startsWith(`${prefix}/`));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length + 1), value]));
}
