import type { DeviceStatus } from '../../engine/devices';
import type { Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withWorker } from '../../jobs/worker';
import type { SpawnWorker } from '../../jobs/worker-messages';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { readDeviceChoice } from './store';

const tasks = tasksIn<typeof import('./tasks')>('devices/tasks');

/** Tells each worker where the cuda device's package is. */
export function withCudaFolder(spawn: SpawnWorker, workspace: Workspace): SpawnWorker {
  return (listeners) => {
    const { cudaFolder } = readDeviceChoice(workspace.folder);
    const process = spawn(listeners);
    return { send: (request) => process.send({ ...request, cudaFolder }), kill: () => process.kill() };
  };
}

export const deviceFor = ({ device }: { device?: string }, workspace: Workspace): string =>
  device ?? readDeviceChoice(workspace.folder).device;

const checksIn = perWorkspace((): { last?: Promise<DeviceStatus[]> } => ({}));

/** Tries the devices in a process of its own, since a driver can crash it and a library cannot be unloaded. */
export function checkDevices({ workspace, spawnWorker, closing }: Services): Promise<DeviceStatus[]> {
  const check = withWorker(spawnWorker, 'device check', closing, (worker) =>
    worker.call(tasks.listDevices, null, { signal: closing }),
  );
  checksIn(workspace).last = check;
  check.catch(() => delete checksIn(workspace).last);
  return check;
}

export const lastDeviceCheck = (services: Services): Promise<DeviceStatus[]> =>
  checksIn(services.workspace).last ?? checkDevices(services);
