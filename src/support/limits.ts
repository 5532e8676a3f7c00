const MB = 1024 * 1024;

/** Far above real use. Past one of these, we refuse and name it. */
export const LIMITS = {
  pages: 20_000,
  tools: 200_000,
  /** In one message. */
  objects: 4_000_000,
  messageBytes: 80 * MB,
  listBytes: 128 * MB,
  fileBytes: 256 * MB,
  configBytes: 80 * MB,
  /** For a file that is searched for tool names. */
  referenceBytes: 8 * MB,
  globLength: 2000,
  /** In levels of JSON. One level of schema `properties` takes two. */
  depth: 500,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
