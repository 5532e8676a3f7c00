/** The parts of src/, in order. A part imports only from its own row and from those above it. */
export const FOLDERS = [
  ...`support model launch sanitize clients project diff collect references rules
    edit causes policy report options commands init watch terminal github`
    .split(/\s+/)
    .map((folder) => [`${folder}/`]),
  ['action.ts', 'cli.ts', 'index.ts'],
];
