// The entry point of a thread that runs folds for `threadLanes`.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { failureToSend } from '../common/explain-failure';
import { openDevice } from '../engine/devices';
import { laneInThisThread } from './lane';
import type { ThreadReply, ThreadRequest } from './thread-lanes';

const port = parentPort as MessagePort;
const lane = laneInThisThread(workerData, await openDevice('cpu'));
const stopping = new AbortController();
const reply = (message: ThreadReply): void => port.postMessage(message);

port.on('message', (request: ThreadRequest) => {
  if (request === 'stop') return stopping.abort();
  if (request === 'close') return port.close();
  lane
    .run(request, stopping.signal, (progress) => reply({ progress }))
    .then(
      (outcome) => reply({ outcome }),
      (error) => {
        const { message, refused } = failureToSend(error);
        // A failed system call is not a bug. Only the message crosses to the other thread, so it is flagged here.
        reply({ error: { message, refused: refused || 'syscall' in Object(error) } });
      },
    );
});
