import { basename } from 'node:path';
import { z } from 'zod';
import { newJob } from '../../jobs/queue';
import { backUpFirst } from '../back-up-first';
import { byId, id, index, path } from '../inputs';
import { route } from '../route';
import { deleteRoute, deletionFrom, renameRoute } from '../stored-routes';
import { textbooksIn } from './store';
import type { TextbookJob, TextbookParagraph } from './types';

const paragraph = z.strictObject({
  id: index,
  excluded: z.boolean(),
  heading: z.string(),
  headings: z.array(z.string()),
  page: index.nullable(),
  text: z.string(),
} satisfies Record<keyof TextbookParagraph, z.ZodType>);

export const textbookRoutes = {
  /** Reads the file and stores its paragraphs. A file that is refused fails the job, and nothing is stored. */
  add: route
    .input(z.strictObject({ path }))
    .handler(({ input: { path }, context }) =>
      context.queue.add<TextbookJob>({ ...newJob(basename(path)), kind: 'textbook', path, textbookId: null }),
    ),

  list: route.handler(({ context }) => textbooksIn(context.workspace).list()),

  get: route.input(byId).handler(({ input, context }) => textbooksIn(context.workspace).get(input.id)),

  rename: renameRoute(textbooksIn),

  delete: deleteRoute(deletionFrom(textbooksIn, 'this textbook'), backUpFirst),

  exclude: route
    .input(z.strictObject({ id, paragraphIds: z.array(index), excluded: z.boolean() }))
    .handler(({ input, context }) =>
      textbooksIn(context.workspace).exclude(input.id, input.paragraphIds, input.excluded),
    ),

  /** Joins a paragraph and the next of its section. Like `split`, it returns what takes their place. */
  merge: route
    .input(z.strictObject({ id, paragraphId: index }))
    .handler(({ input, context }) => textbooksIn(context.workspace).merge(input.id, input.paragraphId)),

  /** Cuts before the UTF-16 code unit at `offset`. */
  split: route
    .input(z.strictObject({ id, paragraphId: index, offset: index }))
    .handler(({ input, context }) => textbooksIn(context.workspace).split(input.id, input.paragraphId, input.offset)),

  /** Undoes or redoes a merge or a split. It is refused unless both sides have the same text. */
  putBack: route
    .input(z.strictObject({ id, inPlaceOf: z.array(index).min(1), paragraphs: z.array(paragraph).min(1) }))
    .handler(({ input, context }) =>
      textbooksIn(context.workspace).putBack(input.id, input.inPlaceOf, input.paragraphs),
    ),
};
