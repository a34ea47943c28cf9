import { BrowserStore } from './browser-store';

/** What was filled in on a form, kept while the user is on other screens and over a reload, until the window closes. */
export class KeptForm<Values> extends BrowserStore<Values> {
  constructor(key: string) {
    super(key, sessionStorage);
  }

  /** Keeps the values whenever they change. Call it inside a component. */
  follow(values: () => Values): void {
    let initial: string | undefined;
    $effect(() => {
      const text = JSON.stringify(values());
      // An untouched form is not kept, so that it next opens with the workspace's current defaults.
      if (text !== (initial ??= text) || this.read()) sessionStorage.setItem(this.key, text);
    });
  }
}
