/** What was filled in on a form, kept while the user is on other screens and over a reload, until the window closes. */
export class KeptForm<Values> {
  constructor(private readonly key: string) {}

  read(): Values | undefined {
    return JSON.parse(sessionStorage.getItem(this.key) ?? 'null') ?? undefined;
  }

  /** Keeps the values whenever they change. Call it inside a component. */
  follow(values: () => Values): void {
    let first: string | undefined;
    $effect(() => {
      const text = JSON.stringify(values());
      // A form that was only looked at starts afresh, from what the workspace holds by then.
      if (text !== (first ??= text) || this.read()) sessionStorage.setItem(this.key, text);
    });
  }

  forget(): void {
    sessionStorage.removeItem(this.key);
  }
}
