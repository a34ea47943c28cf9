import { expect, it, onTestFinished, vi } from 'vitest';
import { Random } from '../../src/common/random';
import { AdamLearner } from '../../src/engine/adam';
import { scalar } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { AutoDevice, fastestOf } from '../../src/engine/devices/auto';
import type { Device } from '../../src/engine/program';

/** Devices whose runs take so many milliseconds on a clock that only they move. */
function clocked() {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return async (name: string, milliseconds: number | Error): Promise<Device> => {
    const cpu = await openDevice('cpu');
    return {
      name,
      load(computation) {
        const program = cpu.load(computation);
        return {
          async run(...given) {
            if (milliseconds instanceof Error) throw milliseconds;
            now += milliseconds;
            return program.run(...given);
          },
          release: () => program.release(),
        };
      },
    };
  };
}

async function weightAfterTwoSteps(device: Device) {
  const learner = new AdamLearner(device, { x: scalar(1) }, ({ x }, _, dropout) => dropout(x.square(), 0.1), 0.1);
  for (const step of [0, 1]) await learner.step({}, step, new Random(step));
  await learner.release();
  return learner.weights().x.data[0];
}

it.each([
  [10, 'gpu'],
  [90, 'cpu'],
  [new Error('out of memory'), 'cpu'],
])(
  'against a step of 100 ms, a GPU that takes %s leaves auto on %s, with no trace of the trial',
  async (time, name) => {
    const device = clocked();
    const auto = new AutoDevice(await device('cpu', 100), [await device('gpu', time)]);
    expect(await weightAfterTwoSteps(auto)).toBe(await weightAfterTwoSteps(await openDevice('cpu')));
    expect(auto.name).toBe(name);
  },
);

it('gives no trial to a device that multiplies slower than the CPU', async () => {
  const device = clocked();
  const cpu = await device('cpu', 10);
  expect(await fastestOf(cpu, [await device('gpu', 1000)])).toBe(cpu);
  expect((await fastestOf(cpu, [await device('gpu', 5)])).name).toBe('auto');
});
