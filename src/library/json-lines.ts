// The library's calls as JSON lines, for programs in other languages. Each request gets one reply, in order.
import { logBug } from '../common/log-bug';
import { messageOf, Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import type { Grader, Tracer } from './types';

export interface Models {
  tracer?: Tracer;
  grader?: Grader;
}

/** The library checks every value. */
type Fields = Record<string, never>;

function tracerIn({ tracer }: Models): Tracer {
  if (tracer) return tracer;
  throw new Refusal('No tracing model is open. Start the command with --model or --run.');
}

function graderIn({ grader }: Models): Grader {
  if (grader) return grader;
  throw new Refusal('No grader is open. Start the command with --grader.');
}

function checkNoMore(others: Fields): void {
  if (Object.keys(others).length > 0) throw new Refusal(`The request cannot have ${someOf(Object.keys(others))}.`);
}

const METHODS: Record<string, (models: Models, fields: Fields) => unknown> = {
  observe(models, { student, responses, ...others }) {
    checkNoMore(others);
    if (!Array.isArray(responses)) throw new Refusal('The request needs "responses", as a list.');
    return tracerIn(models).observe(student, responses);
  },
  predict(models, { student, candidates, ...others }) {
    checkNoMore(others);
    if (!Array.isArray(candidates)) throw new Refusal('The request needs "candidates", as a list.');
    return tracerIn(models).predict(student, candidates);
  },
  mastery: (models, { student, ...options }) => tracerIn(models).mastery(student, options),
  forget(models, { student, ...others }) {
    checkNoMore(others);
    return tracerIn(models).forget(student);
  },
  suggest: (models, request) => graderIn(models).suggest(request as never),
  describe: ({ tracer, grader }) => ({ tracer: tracer ?? null, grader: grader?.name ?? null }),
};

function requestIn(line: Uint8Array): Record<string, unknown> {
  let request: unknown;
  try {
    request = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(line));
  } catch (error) {
    throw new Refusal(`The line is not JSON in UTF-8: ${messageOf(error)}`);
  }
  if (typeof request === 'object' && request !== null && !Array.isArray(request)) return { ...request };
  throw new Refusal('A request is one JSON object, such as {"id": 1, "method": "describe"}.');
}

async function replyTo(line: Uint8Array, models: Models): Promise<object> {
  let id: unknown = null;
  try {
    const { id: given = null, method, ...fields } = requestIn(line);
    if (Number.isInteger(given) && !Number.isSafeInteger(given))
      throw new Refusal('The id is too large a number to be sent back exactly. Give it as text.');
    id = given;
    if (typeof method !== 'string' || !Object.hasOwn(METHODS, method))
      throw new Refusal(`The request's "method" must be one of: ${Object.keys(METHODS).join(', ')}.`);
    return { id, result: await METHODS[method](models, fields as Fields) };
  } catch (error) {
    if (!(error instanceof Refusal)) logBug(error);
    return { id, error: messageOf(error) };
  }
}

/** Only a line feed ends a line. Node's readline also splits at characters that JSON allows inside text. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  for await (let chunk of input) {
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
      yield Buffer.concat([...pieces, chunk.subarray(0, end)]);
      pieces = [];
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
  }
  yield Buffer.concat(pieces);
}

/** In ASCII, which reads the same in whatever encoding the other program assumes. */
const asLine = (reply: object): string =>
  `${JSON.stringify(reply).replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;

export async function* answerLines(input: AsyncIterable<Buffer>, models: Models): AsyncGenerator<string> {
  for await (const line of linesOf(input)) if (line.toString().trim() !== '') yield asLine(await replyTo(line, models));
}
