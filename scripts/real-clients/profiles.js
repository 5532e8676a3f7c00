// The parts of the product that dist/ does not export: its profiles, and its stand-in for a model.
import path from 'node:path';
import { loadSource } from '../load-source.js';

export const REPOSITORY = path.join(import.meta.dirname, '../..');
export const CLI = path.join(REPOSITORY, 'dist/cli.js');
export const SCRIPTED = path.join(REPOSITORY, 'test/fixtures/scripted-server.js');

export const { OBSERVED, profileOf, startModel, tomlText } = await loadSource(
  'clients/index.ts',
  'clients/ask/codex.ts',
  'collect/ask/model.ts',
);

/** The names that a `list` report says a client would pass on, of one of its servers. */
export function keptBy(client, server) {
  if (server?.status !== 'listed' || server.refusal) return [];
  const lost = (server.losses ?? [])
    .filter((loss) => loss.client === client && !['timing', 'docs'].includes(loss.basis))
    .flatMap((loss) => loss.lost);
  return server.tools.map(({ name }) => name).filter((name) => !lost.includes(name));
}

/** Whether `sent` is how the client may write this tool's name. */
export function isSpelling(client, server, tool, sent) {
  const { spell, spellOnCollision } = profileOf(client);
  const plain = spell(server, tool);
  if (sent === plain || sent === spellOnCollision?.(server, tool)) return true;
  // Copilot CLI numbers the later of two names that are alike once cut.
  const isNumbered = (end) => /^\d+$/.test(end) && sent === plain.slice(0, 64 - end.length) + end;
  return client === 'copilot-cli' && [sent.slice(-1), sent.slice(-2)].some(isNumbered);
}
