import type { Classes } from './classes';
import type { Database } from './database';

export class Marks {
  constructor(
    readonly database: Database,
    readonly classes: Classes,
  ) {}
}
