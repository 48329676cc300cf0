// The process that `createPool` starts. Its argument names the host module, if there is one.
import { doRemoteJob, type RemoteJob } from '../../gi-bindings/script/remote-run.ts';
import type { HostModule } from '../../interpreter/embedding/host-module.ts';
import { runHeadless } from '../create-script.ts';
import { serveJobs } from './process-worker.ts';

const hostFile: string | undefined = process.argv[2];
let host: Promise<HostModule> | undefined;

async function loadHostOnce(): Promise<HostModule | undefined> {
  if (hostFile !== undefined) host ??= import('../project/host-module.ts').then(({ loadHost }) => loadHost(hostFile));
  return host;
}

serveJobs<RemoteJob>((job, ask) => doRemoteJob(job, ask, runHeadless, loadHostOnce));
