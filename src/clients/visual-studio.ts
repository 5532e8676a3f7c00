import type { ClientProfile } from './profile.ts';
import { spec } from './spec.ts';

// https://github.com/MicrosoftDocs/visualstudio-docs/blob/01d07e3/docs/ide/mcp-servers.md
export const visualStudio: ClientProfile = {
  id: 'visual-studio',
  title: 'Visual Studio',
  files: [],
  shares: { path: '.mcp.json', sign: /\.slnx?$/i },
  dialect: {
    maps: [['servers']],
    variables: ['${env:VAR}', '${input:id}'],
    types: ['*'],
    keys: { env: 'env', cwd: 'cwd', headers: 'headers', transport: 'transport' },
  },
  spell: spec.spell,
};
