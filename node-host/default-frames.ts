/** Where a headless run stops a script that would draw for ever: ten seconds of its time. */
export const DEFAULT_FRAMES = 600;
