// Runs in the page. Times a click until a frame with the rows of a grid has been drawn.
/* global window, document, requestAnimationFrame */
window.gridTimes = [];

window.timeNextClick = () =>
  window.addEventListener(
    'click',
    ({ timeStamp }) => {
      requestAnimationFrame(function check() {
        if (!document.querySelector('[role=grid] tbody th')) return requestAnimationFrame(check);
        // A message that is sent during a frame arrives once that frame has been laid out and painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.gridTimes.push(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    },
    { capture: true, once: true },
  );
