import { BrowserStore } from './browser-store';

/** What was filled in on a form, kept while the user is on other screens and over a reload, until the window closes. */
export class KeptForm<Values> extends BrowserStore<Values> {
  constructor(key: string) {
    super(key, sessionStorage);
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
}
