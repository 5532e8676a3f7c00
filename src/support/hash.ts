/** In hex. `node:crypto` loads on first use, since few runs need it before a server starts. */
export function hashOf(algorithm: 'sha1' | 'sha256' | 'sha512', text: string): string {
  return process.getBuiltinModule('node:crypto').createHash(algorithm).update(text).digest('hex');
}
