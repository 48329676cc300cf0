export { chromiumOptions, launchChromium } from '../../node-host/browser/launch.ts';
