import { explainError } from './format';

/**
 * The result of a request, which is made again whenever the state that the request reads changes.
 * The last result stays while the next one loads, so that screens do not flicker. Create it inside a component.
 */
export class Query<Value> {
  value = $state.raw<Value>();
  error = $state<string>();
  loading = $state(true);
  #attempt = $state(0);

  constructor(request: (signal: AbortSignal) => Promise<Value>) {
    $effect(() => {
      void this.#attempt;
      const controller = new AbortController();
      const { signal } = controller;
      const settle = (value?: Value, error?: string): void => {
        if (signal.aborted) return;
        this.value = value;
        this.error = error;
        this.loading = false;
      };
      this.loading = true;
      request(signal).then(settle, (error) => settle(undefined, explainError(error)));
      return () => controller.abort();
    });
  }

  retry = (): void => {
    this.error = undefined;
    this.#attempt++;
  };
}
