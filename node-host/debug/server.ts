import { Writable } from 'node:stream';
import { Session } from './session.ts';

export function serveStandardStreams(): void {
  const session = new Session();
  const write = process.stdout.write.bind(process.stdout);
  const protocol = new Writable({ write: (bytes, _, done) => void write(bytes, done) });
  // What a host module prints goes to the client as the script's output does.
  for (const name of ['stdout', 'stderr'] as const) {
    const diverted = new Writable({
      write(bytes, _, done) {
        session.output(name, `${bytes}`);
        done();
      },
    });
    process[name].write = diverted.write.bind(diverted);
  }
  session.start(process.stdin, protocol);
}
