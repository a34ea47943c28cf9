import { readDeviceChoice } from '../workspace/device-choice';
import type { Workspace } from '../workspace/workspace';
import type { DeviceInfo, Job } from './types';
import { callOnce, Worker } from './worker';
import type { SpawnWorker } from './worker-messages';

/** Tells each worker where the cuda device's package is. */
export function withCudaFolder(spawn: SpawnWorker, workspace: Workspace): SpawnWorker {
  return (listeners) => {
    const { cudaFolder } = readDeviceChoice(workspace.folder);
    const process = spawn(listeners);
    return { send: (request) => process.send({ ...request, cudaFolder }), kill: () => process.kill() };
  };
}

export function deviceFor(job: Job, workspace: Workspace): string {
  return (
    job.device ??
    (job.kind === 'training' ? job.request.device : undefined) ??
    readDeviceChoice(workspace.folder).device
  );
}

/** Tries the devices in a process of its own, since a driver can crash it and a library cannot be unloaded. */
export class DeviceChecks {
  private last?: Promise<DeviceInfo[]>;

  constructor(
    private readonly spawn: SpawnWorker,
    private readonly closing: AbortSignal,
  ) {}

  check(): Promise<DeviceInfo[]> {
    this.last = callOnce(new Worker(this.spawn, 'device check'), 'devices', null, this.closing);
    this.last.catch(() => (this.last = undefined));
    return this.last;
  }

  latest(): Promise<DeviceInfo[]> {
    return this.last ?? this.check();
  }
}
