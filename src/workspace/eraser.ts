import type { Classes } from './classes';
import type { Database } from './database';

export class Eraser {
  constructor(
    readonly database: Database,
    readonly classes: Classes,
  ) {}
}
