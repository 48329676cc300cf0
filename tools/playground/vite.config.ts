import { packagePath } from '../../node-host/package-root.ts';
import { playgroundConfig } from './config.ts';

export default playgroundConfig(packagePath('dist'), packagePath('out', 'playground'));
