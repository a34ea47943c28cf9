import type { Classes } from './classes';
import type { Database } from './database';

export class ClassEditor {
  constructor(
    readonly database: Database,
    readonly classes: Classes,
  ) {}
}
