// The code of a page that runs scripts for Node, as under `--browser`.

import { DEFAULT_SIZE, type HostOptions } from '../../gi-bindings/script/host-options.ts';
import {
  doRemoteJob,
  type RemoteJob,
  type RemoteOutcome,
  type SendRequest,
} from '../../gi-bindings/script/remote-run.ts';
import { type Keeping, type RunResult, runOnce } from '../../gi-bindings/script/run-once.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import { parser } from '../../lang/parser.ts';
import type { WebOptions } from '../options.ts';
import { WebScript } from '../web-script.ts';
import { loadHost, type PageHost } from './load-host.ts';
import { largeBytesIn, type Parcel, parcelsIn } from './parcels.ts';

/** The page's globals. */
export interface DrivenPage {
  /** Put there by the driver. */
  askNode: SendRequest;
  doJob(job: RemoteJob & { host?: PageHost }): Promise<RemoteOutcome>;
}

const page = globalThis as unknown as DrivenPage;

/** With the defaults of a headless run, where every form element has a window that nobody sees. */
function run(input: ScriptInput, given: HostOptions, keeping: Keeping): Promise<RunResult> {
  const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height, clock = 'virtual', systemFonts = false } = given;
  const openCanvas = (): OffscreenCanvas => new OffscreenCanvas(width, height);
  const options: WebOptions = { ...given, parser, clock, systemFonts, openCanvas };
  return runOnce((all: WebOptions) => new WebScript(input, all), options, keeping);
}

async function unpack<Message extends object>(message: Message): Promise<Message> {
  for (const { item, replace } of parcelsIn(message)) {
    const response = await fetch(item.sunflurryParcel);
    if (response.ok) replace(new Uint8Array(await response.arrayBuffer()));
  }
  return message;
}

async function pack<Message extends object>(message: Message): Promise<Message> {
  for (const { item, replace } of largeBytesIn(message)) {
    // Any other body would also be copied to the debugging protocol.
    const response = await fetch('parcel', { method: 'POST', body: new Blob([item as BlobPart]) });
    replace({ sunflurryParcel: await response.text() } satisfies Parcel);
  }
  return message;
}

let lastPacked: Promise<unknown> = Promise.resolve();

/** Packs in turn, so that a request never overtakes one with parcels. */
const send: SendRequest = (request) => {
  const packed = lastPacked.then(() => pack(request));
  lastPacked = packed;
  return packed.then(page.askNode).then(unpack);
};

page.doJob = async ({ host, ...job }) =>
  pack(await doRemoteJob(await unpack(job), send, run, async () => host && loadHost(host)));
