import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, realProject as project, start } from '../support/project.js';

const SUITE = `${import.meta.dirname}/node_modules/@modelcontextprotocol/conformance/dist/index.js`;

const CANNOT_PASS = {
  'auth/scope-step-up': 'only a tool call asks for the further scope, and no tool is ever called',
  'auth/basic-cimd': 'it wants a client metadata document, which this project does not host',
  'auth/2025-03-26-oauth-metadata-backcompat':
    'its metadata names another issuer, which the SDK refuses under RFC 8414, section 3.3',
  'auth/client-credentials-basic': 'it is not the browser flow',
  'auth/client-credentials-jwt': 'it is not the browser flow',
  'auth/cross-app-access-complete-flow': 'it is not the browser flow',
};

const AUTH = execFileSync(process.execPath, [SUITE, 'list'], { encoding: 'utf8' }).match(
  /auth\/\S+/g,
);

/** The suite appends its server's URL to the command. */
async function expectToPass(scenario, command) {
  const { root: cwd, env } = project();
  const args = [SUITE, 'client', '--command', command, '--scenario', scenario];
  const { code, stdout, stderr } = await start(process.execPath, args, { cwd, env }).done;
  expect(stdout + stderr).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  expect(code).toBe(0);
}

test('the official conformance scenario `initialize` passes', () =>
  expectToPass('initialize', `node ${CLI} list --url`));

test.for(AUTH)('the official conformance scenario `%s` passes', (scenario, { skip }) => {
  skip(scenario in CANNOT_PASS, CANNOT_PASS[scenario]);
  return expectToPass(scenario, `node ${import.meta.dirname}/oauth-client.js`);
});
