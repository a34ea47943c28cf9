// npm runs this after installing in a checkout, before `npm pack`, and in the clone that it makes of a git URL.
if (!process.env.TRACEMARK_PREPARING) await import('./ready.js');
export {};
