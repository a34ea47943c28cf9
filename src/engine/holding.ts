import { filterKeys, type FloatArrays, nest, unnest } from './arrays';
import { type Computation, type Device, type HoldingProgram, NEXT } from './program';

/** Loads a computation whose `held` inputs stay on the device. On the CPU, the arrays themselves are updated. */
export function loadHolding(device: Device, computation: Computation, held: FloatArrays): HoldingProgram {
  if (device.loadHolding) return device.loadHolding(computation, held);
  const program = device.load(computation);
  const into = nest(NEXT, held);
  return {
    async run(inputs, random) {
      const outputs = await program.run({ ...held, ...inputs }, random, into);
      for (const [name, { data }] of Object.entries(unnest(NEXT, outputs)))
        if (data !== held[name].data) held[name].data.set(data);
      return filterKeys(outputs, (name) => !(name in into));
    },
    async fetch() {},
    release: () => program.release(),
  };
}
