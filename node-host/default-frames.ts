/** Where a headless run stops a window that would draw for ever: ten seconds of its time. */
export const DEFAULT_FRAMES = 600;
