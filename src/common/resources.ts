import { join } from 'node:path';

/** The folder of files that ship with Tracemark. This module is two folders deep in the source and in the build alike. */
export const RESOURCES = join(import.meta.dirname, '../../resources');
