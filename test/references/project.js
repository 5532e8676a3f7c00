import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { scanReferences } from '../../src/project/references/scan.ts';
import { staleReferences } from '../../src/references/stale.ts';
import { findingsFor } from '../support/findings.js';

/** A temporary folder with these files. What is not text or bytes is written as JSON. */
export function project(files) {
  const root = mkdtempSync(path.join(tmpdir(), 'references-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(path.join(root, file), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return root;
}

export function server(name, tools, former = {}, fields = {}) {
  const known = { name, prefixes: [name], clients: [], state: 'listed', tools };
  return { ...known, former: new Map(Object.entries(former)), ...fields };
}

/** `get-docs` became `query-docs`, and `purge` was removed. */
export const docs = server('docs', ['query-docs', 'resolve'], {
  'get-docs': { to: 'query-docs' },
  purge: {},
});

export const staleFindings = (...args) =>
  findingsFor({ staleReferences: staleReferences(...args) });

export async function findingsAt(root, servers = [docs]) {
  return staleFindings(scanReferences(root).found, [], servers);
}

export function findings(files, servers) {
  return findingsAt(project(files), servers);
}

export function brief(found) {
  return found.map(({ line, severity, tool }) => `${line} ${severity} ${tool ?? '-'}`);
}

export function permissions(lists) {
  return { '.claude/settings.json': { permissions: lists } };
}

export function hook(matcher, event = 'PreToolUse') {
  return { '.claude/settings.json': { hooks: { [event]: [{ matcher }] } } };
}
