// Loaded before a person's JavaScript. Tests that were left in the file do nothing.
globalThis.test = globalThis.it = globalThis.describe = () => {};
