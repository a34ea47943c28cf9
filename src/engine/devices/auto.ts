import { Random } from '../../common/random';
import { type Arrays, copyArrays, type FloatArrays } from '../arrays';
import { loadHolding } from '../holding';
import type { Computation, Device, HoldingProgram, Program } from '../program';
import { productRate } from './product-rate';
import { quickestSeconds } from './timing';

const TRIAL_SECONDS = 0.5;
/** The CPU always works and always gives the same digits, so another device must clearly beat it. */
const LEAST_SPEED_UP = 1.2;

/** Times the first step that it is given on each device, and then stays with the fastest. */
export class AutoDevice implements Device {
  private chosen?: Device;

  constructor(
    private readonly cpu: Device,
    private readonly others: Device[],
  ) {}

  get name(): string {
    return this.chosen?.name ?? 'auto';
  }

  /** Only a program with held weights is large enough to time. Until one has run, the others use the CPU. */
  load(computation: Computation): Program {
    const programs = new Map<Device, Program>();
    return {
      run: (...given) => {
        const device = this.chosen ?? this.cpu;
        const program = programs.get(device) ?? device.load(computation);
        programs.set(device, program);
        return program.run(...given);
      },
      async release() {
        for (const program of programs.values()) await program.release();
      },
    };
  }

  loadHolding(computation: Computation, held: FloatArrays): HoldingProgram {
    let program: HoldingProgram | undefined;
    return {
      run: async (inputs, random) => {
        this.chosen ??= await this.choose(computation, held, inputs, random && new Random('trial'));
        program ??= loadHolding(this.chosen, computation, held);
        return program.run(inputs, random);
      },
      fetch: async () => program?.fetch(),
      release: async () => program?.release(),
    };
  }

  private async choose(computation: Computation, held: FloatArrays, inputs: Arrays, random?: Random): Promise<Device> {
    const secondsOn = (device: Device): Promise<number> => {
      const program = loadHolding(device, computation, device.loadHolding ? held : copyArrays(held));
      return quickestSeconds(() => program.run(inputs, random), TRIAL_SECONDS).finally(() => program.release());
    };
    let best = { device: this.cpu, seconds: (await secondsOn(this.cpu)) / LEAST_SPEED_UP };
    for (const device of this.others) {
      const seconds = await secondsOn(device).catch(() => Infinity);
      if (seconds < best.seconds) best = { device, seconds };
    }
    return best.device;
  }
}

/** A device that multiplies matrices slower than the CPU is a software driver or no help, and is given no trial. */
export async function fastestOf(cpu: Device, others: Device[]): Promise<Device> {
  const cpuRate = others.length > 0 ? await productRate(cpu) : 0;
  const candidates: Device[] = [];
  for (const device of others) if ((await productRate(device).catch(() => 0)) > cpuRate) candidates.push(device);
  return candidates.length > 0 ? new AutoDevice(cpu, candidates) : cpu;
}
