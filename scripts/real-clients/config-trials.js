// Gives one config to a client and to `list`, and compares the tools and what the server was handed.
// A client that can be asked is run by `check --ask`, whose verdict must then fit those tools.
import { keptBy, profileOf } from './profiles.js';
import { inScene } from './scene.js';

const TOOLS = { control: ['control'], subject: ['one', 'two', 'three', 'remote'] };

function configure({ driver, mock, ...scene }, { entry, document, files, text = String }) {
  const launch = scene.server({ tools: ['one', 'two', 'three'] });
  const servers = {
    control: driver.local(scene.server({ tools: TOOLS.control, log: undefined })),
    subject: entry?.({ driver, launch, url: `${mock.url}/mcp` }) ?? driver.local(launch),
  };
  for (const [file, value] of Object.entries(files?.({ launch, server: scene.server }) ?? {}))
    scene.write(file, typeof value === 'string' ? value : JSON.stringify(value));
  scene.write(
    driver.file,
    text(driver.format(document?.({ servers, key: driver.key }) ?? { [driver.key]: servers })),
  );
}

/** What the subject got since the last call, as flat names and values. */
function takeHanded({ mock, root, takeStarts }) {
  const [{ args = [], cwd, env = {} } = {}] = takeStarts();
  const probes = Object.entries({ ...env, ...mock.headers }).filter(([name]) =>
    /^(x-)?probe/i.test(name),
  );
  mock.headers = undefined;
  const all = {
    cwd,
    ...Object.fromEntries([...args.map((value, i) => [`argument ${i}`, value]), ...probes]),
  };
  return JSON.parse(JSON.stringify(all).replaceAll(root, 'ROOT'));
}

function toolsWhere(has) {
  const names = Object.entries(TOOLS).flatMap(([server, tools]) =>
    tools.filter((tool) => has(server, tool)),
  );
  return names.join(' ') || 'nothing';
}

/** Whether the client has a tool, and what is wrong with the verdict of `check --ask`. */
async function observe(scene, { id }) {
  if (!scene.driver.canBeAsked) {
    await scene.client();
    const { spell } = profileOf(id);
    return {
      has: (server, tool) => scene.mock.tools?.some(({ name }) => name === spell(server, tool)),
    };
  }
  const isRemote = scene.read(scene.driver.file).includes(scene.mock.url);
  const expected = {
    ...TOOLS,
    subject: TOOLS.subject.filter((tool) => (tool === 'remote') === isRemote),
  };
  const { code, error, servers = [] } = await scene.ask(expected);
  const has = (server, tool) =>
    servers.some(({ name, tools }) => name === server && tools.some(({ name }) => name === tool));
  const isWhole = Object.entries(expected).every(([server, tools]) =>
    tools.every((tool) => has(server, tool)),
  );
  return {
    has,
    fault: code === Number(!isWhole) ? undefined : (error ?? `check --ask exits ${code}`),
  };
}

function tryConfig(client, oneCase) {
  return inScene(client, async (scene) => {
    configure(scene, oneCase);
    const { has, fault } = await observe(scene, client);
    if (fault) return { name: oneCase.name, problems: [fault] };
    const real = takeHanded(scene);
    const { servers, findings } = await scene.rollcall(['list', '--settle', '0']);
    const ours = takeHanded(scene);
    const sent = toolsWhere(has);
    const kept = toolsWhere((server, tool) =>
      keptBy(
        client.id,
        servers.find(({ name, clients }) => name === server && clients.includes(client.id)),
      ).includes(tool),
    );
    const warned = findings.some(({ kind }) => kind === 'config') ? ', with a warning' : '';
    if (sent !== kept)
      return {
        name: oneCase.name,
        seen: sent,
        problems: [`it sends ${sent}; predicted ${kept}${warned}`],
      };
    const problems = Object.keys(sent.includes(' ') ? { ...real, ...ours } : {})
      .filter((key) => real[key] !== ours[key])
      .map(
        (key) => `${key} is ${JSON.stringify(real[key])}; predicted ${JSON.stringify(ours[key])}`,
      );
    return { name: oneCase.name, seen: sent + warned, problems };
  });
}

export async function* configTrials(client, cases) {
  for (const one of cases) yield await tryConfig(client, one);
}
