/** A value that this window or browser keeps through a reload, outside the workspace. */
export class BrowserStore<Value> {
  constructor(
    protected readonly key: string,
    private readonly storage: Storage = localStorage,
  ) {}

  read(): Value | undefined {
    return JSON.parse(this.storage.getItem(this.key) ?? 'null') ?? undefined;
  }

  write(value: Value): void {
    this.storage.setItem(this.key, JSON.stringify(value));
  }

  forget(): void {
    this.storage.removeItem(this.key);
  }
}
