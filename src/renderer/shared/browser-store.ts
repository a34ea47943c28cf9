/** A value that this window or browser keeps through a reload, outside the workspace. */
export class BrowserStore<Value> {
  constructor(private readonly key: string) {}

  read(): Value | undefined {
    return JSON.parse(localStorage.getItem(this.key) ?? 'null') ?? undefined;
  }

  write(value: Value): void {
    localStorage.setItem(this.key, JSON.stringify(value));
  }

  forget(): void {
    localStorage.removeItem(this.key);
  }
}
