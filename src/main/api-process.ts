// The entry point of the utility process that holds the workspace and answers the window.
import { RPCHandler } from '@orpc/server/message-port';
import { router } from '../api/router';
import { startServices } from '../api/services';
import { messageOf } from '../common/refusal';
import type { Services } from '../jobs/services';
import type { SpawnWorker, WorkerListeners } from '../jobs/worker-messages';
import { DamagedDatabase, NewerDatabase } from '../workspace/database-file';
import type { FromApi, ToApi } from './messages';

const tell = (message: FromApi): void => process.parentPort.postMessage(message);

const workers = new Map<number, WorkerListeners>();
let workersSpawned = 0;

const spawnWorker: SpawnWorker = (listeners) => {
  const worker = workersSpawned++;
  workers.set(worker, listeners);
  tell({ type: 'spawn', worker });
  return { send: (request) => tell({ type: 'request', worker, request }), kill: () => tell({ type: 'kill', worker }) };
};

function listen(services: Services): void {
  const handler = new RPCHandler(router);
  process.parentPort.on('message', ({ data, ports: [port] }) => {
    const message: ToApi = data;
    switch (message.type) {
      case 'connect':
        handler.upgrade(port, { context: services });
        return port.start();
      case 'close':
        return void services.close().finally(() => process.exit());
      case 'started':
        return workers.get(message.worker)?.onStart(message.pid);
      case 'reply':
        return workers.get(message.worker)?.onReply(message.reply);
      case 'exited':
        workers.get(message.worker)?.onExit(message.how);
        workers.delete(message.worker);
    }
  });
}

// Ctrl+C reaches the whole process group. The main process then asks us to close.
process.on('SIGINT', () => {});

try {
  listen(startServices({ spawnWorker, readsAhead: true }));
  tell({ type: 'ready' });
} catch (error) {
  // The dialog has a button in place of the advice to run a command.
  const message = error instanceof DamagedDatabase ? error.finding : messageOf(error);
  tell({ type: 'refused', message, restorable: !(error instanceof NewerDatabase) });
}
