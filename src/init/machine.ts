// What ties a server to this machine, as far as only this machine can tell.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { hasPulledImages } from '../causes/outside.ts';
import { parseLaunch } from '../launch/launcher.ts';
import { originOf } from '../launch/origin.ts';
import { localReasonOf, setupOf, type LocalReason } from '../launch/requirements.ts';
import { processOf, type Server } from '../model/server.ts';
import type { Settings } from '../model/settings.ts';
import { findOnPath } from '../support/files.ts';
import { isListening } from '../support/ports.ts';
import { TOOLCHAINS } from './steps.ts';

// Stands for any failure, so that an image which the engine does not have is not taken for a built one.
const UNKNOWN = { cause: 'exited', message: '' } as const;

/** Adds an image that was built here, and a program that no step installs. */
export function localReasonHere(
  server: Server,
  settings: Settings,
  { works }: { works: boolean },
): LocalReason | undefined {
  const reason = localReasonOf(server, settings.root, works);
  const launch = processOf(server.launch);
  if (reason) return reason;
  // A bare URL on loopback is the author's own server, which nothing starts on a runner.
  if (!launch)
    return originOf(server, settings.root) === 'repository' ? { kind: 'loopback' } : undefined;
  const { image } = parseLaunch(launch);
  if (works && image && !hasPulledImages(server, settings, UNKNOWN))
    return { kind: 'image', name: image };
  // One that this machine lacks too may just be mistyped.
  const name = setupOf(server).find(
    (program) => !TOOLCHAINS.includes(program) && findOnPath(program, settings.io.env),
  );
  return name === undefined ? undefined : { kind: 'program', name };
}

/** Whether a server that listed its tools in the rehearsal may have had this machine's help. */
export async function mayHaveHelped(reason: LocalReason, server: Server): Promise<boolean> {
  // The rehearsal had another home, and none of the user's own programs.
  if (reason.kind === 'program') return false;
  if (reason.kind === 'path') return path.isAbsolute(reason.name) && existsSync(reason.name);
  if (reason.kind !== 'variable') return true;
  const address = /(?:localhost|127\.0\.0\.1|\[::1\]|host\.\w+\.internal)(?::(\d+))?/g;
  const addresses = [...server.definition.matchAll(address)];
  const ports = addresses.map(([, port]) => Number(port));
  // With no port, nothing shows whether the service is running.
  if (!ports.every((port) => port > 0 && port < 2 ** 16)) return true;
  return (await Promise.all(ports.map((port) => isListening(port, 'localhost')))).includes(true);
}
