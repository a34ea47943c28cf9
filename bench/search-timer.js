// Runs in the page. Times each key in the search box from its press until a frame that shows what it found has been drawn.
/* global window, document, requestAnimationFrame */
window.searchTimes = [];

window.addEventListener(
  'keydown',
  ({ timeStamp, target }) => {
    if (target.type !== 'search') return;
    const typedBefore = target.value;
    // The list keeps a row hidden until it has measured it.
    const isDrawn = () => {
      const rows = [...document.querySelectorAll('[role=listbox] [role=option]')];
      if (document.querySelector('[data-matches]')?.textContent.startsWith('0 ')) return rows.length === 0;
      const isWhole = rows.length > 1 || rows[0]?.ariaSetSize === '1';
      return isWhole && rows.every((row) => row.checkVisibility({ visibilityProperty: true }));
    };
    requestAnimationFrame(function check() {
      if (target.value === typedBefore || !isDrawn()) return requestAnimationFrame(check);
      // A message that is sent during a frame arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.searchTimes.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  },
  true,
);
