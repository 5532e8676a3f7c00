// Twenty faults that were written after the profiles, to see how far those carry. docs/figures.md
// has the score of their first run.
import { tool } from '../../test/fixtures/script.js';

const TEXT = { type: 'string' };
const plain = (fields) => ({ tools: ['before', 'after'], ...fields });
const withTool = (fields) => ({ tools: ['before', tool('odd', fields), 'after'] });
const withInput = (fields) => withTool({ inputSchema: { type: 'object', ...fields } });
const withProperty = (field) => withInput({ properties: { field } });
const nest = (depth) =>
  depth === 0 ? TEXT : { type: 'object', properties: { inner: nest(depth - 1) } };
const declaring = (capabilities, amend) =>
  plain({ capabilities: { tools: {}, ...capabilities }, amend });

export const UNSEEN = {
  'capabilities-list': plain({ capabilities: [] }),
  'version-number': plain({ serverInfo: { name: 'scripted', version: 1 } }),
  'revision-future': plain({ revision: '2099-01-01' }),
  'prompts-changed-text': declaring({ prompts: { listChanged: 'true' } }),
  'prompt-argument-text': declaring(
    { prompts: {} },
    { 'prompts/list': { prompts: [{ name: 'a', arguments: ['topic'] }] } },
  ),
  'resources-invalid-params': declaring(
    { resources: {} },
    { 'resources/list': { error: { code: -32602, message: 'No.' } } },
  ),
  'templates-error': declaring(
    { resources: {} },
    { 'resources/templates/list': { error: { code: -32603, message: 'No.' } } },
  ),
  'blank-lines': plain({ noise: '\n' }),
  'colour-codes': plain({ noise: '\u001b[0m' }),
  'result-type-unknown': plain({ amend: { 'tools/list': { resultType: 'partial' } } }),
  'ttl-fraction': plain({ ttlMs: 0.5 }),
  'nul-in-description': withTool({ description: 'a\u0000b' }),
  'half-pair-in-title': withTool({ title: '\ud83d' }),
  'nested-70-deep': withProperty(nest(70)),
  'root-type-list': withInput({ type: ['object', 'null'] }),
  'root-all-of-reference': withInput({ allOf: [{ $ref: '#/$defs/a' }], $defs: { a: nest(1) } }),
  'type-upper-case': withProperty({ type: 'STRING' }),
  'id-with-fragment': withProperty({ ...TEXT, $id: '#/properties/field' }),
  'output-remote-reference': withTool({
    outputSchema: { type: 'object', properties: { a: { $ref: 'other.json' } } },
  }),
  'output-enum-empty': withTool({
    outputSchema: { type: 'object', properties: { a: { enum: [] } } },
  }),
};
