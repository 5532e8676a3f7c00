// Runs `check --ask` on agents that are written on real SDKs.
import fs from 'node:fs';
import path from 'node:path';
import { judgeAsking } from './ask-trials.js';
import { SDK_AGENTS } from './drivers.js';
import { inScene } from './scene.js';

const TOOLS = ['get-page', 'search'];
const LOST = 'Missing: the agent does not have it[^]*';
const ONE_LOST = { code: 1, says: new RegExp(`^(?!(${LOST}){2})${LOST}`) };

export const SDK_CASES = Object.entries({
  'openai-agents/whole': {},
  'openai-agents/filtered': ONE_LOST,
  'openai-agents/hosted': { says: /^Not checked/ },
  'ai-sdk/whole': {},
  'ai-sdk/filtered': ONE_LOST,
  'ai-sdk/no-tools': { code: 1, says: new RegExp(`^(${LOST}){2}`) },
}).map(([name, fields]) => ({ name: `sdk/${name}`, only: [SDK_AGENTS.id], ...fields }));

function tryAgent({ id, modules }, oneCase) {
  return inScene({ id, program: process.execPath }, (scene) => {
    const [, agent, variant] = oneCase.name.split('/');
    scene.write('agent.mjs', fs.readFileSync(path.join(import.meta.dirname, `agents/${agent}.js`)));
    fs.symlinkSync(modules, path.join(scene.root, '../node_modules'));
    const { command, args } = scene.server({ tools: TOOLS });
    return judgeAsking(
      scene,
      { ...oneCase, expected: { docs: TOOLS } },
      { args: ['agent.mjs', variant, command, ...args] },
    );
  });
}

export async function* sdkTrials(client, cases) {
  for (const oneCase of cases) yield await tryAgent(client, oneCase);
}
