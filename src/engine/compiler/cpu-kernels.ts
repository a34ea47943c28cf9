// Kernels that only the runtime's CPU provider has.
import { scalar } from '../arrays';
import type { Kernel } from './kernels';

/** The runtime's fast products take unsigned bytes on the left, so zero is stored as this. */
const ZERO_POINT = 128;

export const cpuKernels: Record<string, Kernel> = {
  ByteMatMul(graph, { x, kernel, kernelScales }, { levels, leastRange }: { levels: number; leastRange: number }) {
    const perRow = { shape: [x.shape[0], 1] };
    const result = { shape: [x.shape[0], kernel.shape[1]], dtype: x.dtype };
    const number = (value: number): typeof x => graph.constant(scalar(value));
    const [highest, lowest] = ['ReduceMax', 'ReduceMin'].map((operator) => graph.add(operator, [x, [1]], perRow));
    const range = graph.add('Max', [highest, graph.add('Neg', [lowest], perRow), number(leastRange)], perRow);
    const rowScales = graph.add('Div', [range, number(levels)], perRow);
    const zero = graph.byte(ZERO_POINT);
    const bytes = graph.add('QuantizeLinear', [graph.add('Div', [x, rowScales], x), number(1), zero], x);
    const product = graph.add(
      'com.microsoft:MatMulIntegerToFloat',
      [bytes, kernel, number(1), kernelScales, zero],
      result,
    );
    return graph.add('Mul', [product, rowScales], result);
  },
};
