// The entry `sunflurry-host/client`: types for scripts imported through the Vite plugin.
declare module '*.sf' {
  const script: import('sunflurry-host/runtime').ScriptModule;
  export default script;
}

declare module '*/sunflurry.json?project' {
  const scripts: readonly import('sunflurry-host/runtime').ScriptModule[];
  export default scripts;
}
