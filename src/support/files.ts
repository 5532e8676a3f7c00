import { readFileSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './errors.ts';
import { LIMITS, megabytes } from './limits.ts';
import { at, escapeRegExp, messageOf, visible } from './text.ts';

/** A path as reports give it: from the root, with forward slashes. */
export function relativeTo(root: string, file: string): string {
  return path.relative(root, path.resolve(root, file)).replaceAll(path.sep, '/');
}

/** Whether a result of `relativeTo` leaves the root. It is absolute for another drive on Windows. */
export function isOutside(relative: string): boolean {
  return /^\.\.(\/|$)/.test(relative) || path.isAbsolute(relative);
}

/** A folder and each one above it, nearest first. */
export function foldersAbove(folder: string): [string, ...string[]] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersAbove(parent)];
}

/** Matches a folder's path, with either slash, unless it is only part of another one. */
export function pathPattern(folder: string): RegExp {
  const spelled = folder.split(path.sep).map(escapeRegExp).join('[\\\\/]');
  return new RegExp(`(?<![\\w.-])${spelled}(?![\\w.-])`, 'g');
}

/** Gives a text with every path into one folder leading into another. */
export function mover(from: string, to: string): (text: string) => string {
  const pattern = pathPattern(from);
  return (text) => text.replace(pattern, () => to);
}

/** What is at a path, or undefined whatever is wrong with that path. */
export function statsOf(
  location: string,
  stat: (path: string) => Stats = statSync,
): Stats | undefined {
  try {
    return stat(location);
  } catch {
    return undefined;
  }
}

export function isFile(location: string): boolean {
  return statsOf(location)?.isFile() === true;
}

/** The file that a program's bare name leads to. */
export function findOnPath(program: string, env: NodeJS.Dict<string>): string | undefined {
  const endings = ['', ...(env.PATHEXT?.split(';') ?? [])];
  return (env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => endings.map((ending) => path.join(folder, program + ending)))
    .find(isFile);
}

export function tooLarge(file: string, limit: number): InputError {
  return new InputError(`${at({ file })} is over the file size limit of ${megabytes(limit)}.`);
}

/** A file that is not text, or does not parse. */
export class BrokenFile extends InputError {
  // Private, since a program that logs the error must not log the secrets in the file.
  readonly #text: string;

  constructor(message: string, text: string) {
    super(message);
    this.#text = text;
  }

  has(pattern: RegExp): boolean {
    return pattern.test(this.#text);
  }
}

/** As `decodeText`, but a stray byte becomes U+FFFD. */
export function decodeLeniently(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** UTF-8, or the UTF-16 that a byte order mark announces. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const message = `${at({ file })} is not UTF-8 text. Save it as UTF-8.`;
    throw new BrokenFile(message, decodeLeniently(bytes).replaceAll('\0', ''));
  }
}

/** The encoding that a file's byte order mark announces. Its text no longer shows that. */
export function bomOf(location: string): string | undefined {
  return (isFile(location) && getBOMEncoding(readFileSync(location))) || undefined;
}

/** A file's text, or undefined if there is no such file. `file` is its name in messages. */
export function readText(
  location: string,
  file: string,
  limit: number = LIMITS.fileBytes,
): string | undefined {
  try {
    const stats = statSync(location);
    if (stats.size > limit) throw tooLarge(file, limit);
    if (stats.isDirectory() || stats.isCharacterDevice()) {
      throw new InputError(`${at({ file })} is not a file.`);
    }
    return decodeText(readFileSync(location), file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = (error as NodeJS.ErrnoException).code;
    if (reason === 'ENOENT' || reason === 'ENOTDIR') return;
    throw new InputError(`${at({ file })} cannot be read: ${reason ?? visible(messageOf(error))}.`);
  }
}

/** The text of a file that a run can do without. Empty, whatever is wrong with that file. */
export function textOrEmpty(location: string, limit: number = LIMITS.fileBytes): string {
  try {
    const stats = statSync(location);
    return stats.isFile() && stats.size <= limit ? decodeLeniently(readFileSync(location)) : '';
  } catch {
    return '';
  }
}

/** Gives one line of a project's file, or an empty text if it cannot be read. */
export function lineReader(root: string): (file: string, line: number) => string {
  const files = new Map<string, string[]>();
  return (file, line) => {
    if (!files.has(file)) files.set(file, textOrEmpty(path.resolve(root, file)).split(/\r\n?|\n/));
    return files.get(file)?.[line - 1] ?? '';
  };
}
