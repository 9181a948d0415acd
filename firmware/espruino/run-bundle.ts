// Made at the top level, so that a module's scope chain is its own names and then the globals.
runBundle = (code: string): unknown => {
  let exported: unknown;
  // biome-ignore lint/security/noGlobalEval: this is how Espruino runs code that stays in flash
  eval(code);
  return exported;
};
