// Runs in the page. Times each key from its press until a frame that shows the cursor on another row has been drawn.
/* global window, document, requestAnimationFrame */
window.keyTimes = [];

window.addEventListener(
  'keydown',
  ({ timeStamp }) => {
    const cursor = () => document.querySelector('[role=listbox]').getAttribute('aria-activedescendant');
    const before = cursor();
    requestAnimationFrame(function check() {
      if (cursor() === before) return requestAnimationFrame(check);
      // A message that is sent during a frame arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.keyTimes.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  },
  true,
);
