// Loaded before the app: it records each message box, and presses the next of the buttons in TEST_BUTTONS.
const { dialog } = process.getBuiltinModule('module').createRequire(__filename)('electron');

const presses = process.env.TEST_BUTTONS.split(',');
globalThis.dialogsShown = [];
dialog.showMessageBox = (_window, options) => {
  globalThis.dialogsShown.push(options);
  const response = options.buttons.indexOf(presses.shift());
  return response < 0 ? new Promise(() => {}) : Promise.resolve({ response });
};
