// The `tracemark` command of a checkout.
import './ready.js';

// npm runs scripts in the project's root, but the user's paths start from where they typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

await import(new URL('../out/main/cli.js', import.meta.url).href);
