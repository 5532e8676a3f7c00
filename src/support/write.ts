import * as fs from 'node:fs';
import path from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './errors.ts';
import { at, code, messageOf } from './text.ts';

export function writeError(name: string, error: unknown): InputError {
  const reason = (error as NodeJS.ErrnoException).code ?? messageOf(error);
  return new InputError(`${name} cannot be written: ${code(reason)}.`);
}

/** Where a link leads, even if nothing is there yet. */
function targetOf(location: string): string {
  if (fs.existsSync(location)) return fs.realpathSync(location);
  if (!fs.lstatSync(location, { throwIfNoEntry: false })) return location;
  // Throws for a link that leads in a circle.
  fs.statSync(location, { throwIfNoEntry: false });
  return targetOf(path.resolve(fs.realpathSync(path.dirname(location)), fs.readlinkSync(location)));
}

/** The text in the encoding that the old bytes have, byte order mark included. */
function encodedLike(old: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(old);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export interface Write {
  location: string;
  /** Its name in messages. */
  file: string;
  text: string;
  mode?: number;
}

/** A new version of a file, which waits beside it. */
interface Staged {
  file: string;
  target: string;
  temporary: string;
  old?: Buffer;
}

/** `write-file-atomic` will not do: it takes a short write for a success. */
function stage({ location, file, text, mode }: Write, staged: Staged[]): void {
  const target = targetOf(location);
  const stats = fs.statSync(target, { throwIfNoEntry: false });
  const old = stats && fs.readFileSync(target);
  const temporary = `${target}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  staged.push({ file, target, temporary, old });
  fs.writeFileSync(temporary, old ? encodedLike(old, text) : text, { flush: true, mode });
  if (stats) fs.chmodSync(temporary, mode ?? stats.mode);
  if (stats && process.getuid?.() === 0) fs.chownSync(temporary, stats.uid, stats.gid);
}

function naming(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw writeError(at({ file }), error);
  }
}

/** Replaces all of the files whole, or none. Each keeps its links, mode, owner and encoding. */
export function writeTexts(writes: Write[]): void {
  const staged: Staged[] = [];
  const replaced: Staged[] = [];
  try {
    for (const write of writes) naming(write.file, () => stage(write, staged));
    for (const version of staged) {
      naming(version.file, () => fs.renameSync(version.temporary, version.target));
      replaced.push(version);
    }
  } catch (error) {
    for (const { temporary } of staged) if (fs.existsSync(temporary)) fs.rmSync(temporary);
    for (const { target, old } of replaced) {
      if (old) fs.writeFileSync(target, old);
      else fs.rmSync(target);
    }
    throw error;
  }
}

export function writeText(location: string, file: string, text: string, mode?: number): void {
  writeTexts([{ location, file, text, mode }]);
}

interface Stream {
  write(text: string, done: (error?: Error | null) => void): unknown;
  on(event: 'error', listener: () => void): unknown;
  listenerCount(event: 'error'): number;
  fd?: number;
}

type Streams = Record<'stdout' | 'stderr', Stream>;

/** For the lines of `--verbose`. A log that cannot be written does not fail the run. */
export function stderrLog(streams: Streams): (line: string) => void {
  return (line) => void writeStream(streams, 'stderr', `${line}\n`).catch(() => {});
}

/** Under Wine, `fstat` fails on a handle that can be written all the same. */
function leadsToFile(descriptor: number): boolean {
  try {
    return fs.fstatSync(descriptor).isFile();
  } catch {
    return false;
  }
}

/** Resolves once all of the text has left. A reader that stops early, as `head` does, is no error. */
export async function writeStream(
  streams: Streams,
  name: keyof Streams,
  text: string,
): Promise<void> {
  const stream = streams[name];
  try {
    // Node's own stream for a file takes a short write for a success.
    if (stream.fd !== undefined && leadsToFile(stream.fd)) return fs.writeFileSync(stream.fd, text);
    if (stream.listenerCount('error') === 0) stream.on('error', () => {});
    await new Promise<void>((resolve, reject) =>
      stream.write(text, (error) => (error ? reject(error) : resolve())),
    );
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? '';
    if (!['EPIPE', 'EOF', 'ERR_STREAM_DESTROYED'].includes(reason)) throw writeError(name, error);
  }
}
