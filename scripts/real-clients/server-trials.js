// Compares the tools that a client sends its model with those that `list` predicts for it.
import { numbered, tool } from '../../test/fixtures/script.js';
import { isSpelling, keptBy, profileOf } from './profiles.js';
import { inScene } from './scene.js';

const CASES_PER_RUN = 25;
const CONTROL = { control: { tools: ['control'] } };

/** Signs each description, since names alone cannot tell which of two colliding tools was kept. */
function signed(server, { count, ...script }) {
  const sign = (one) => {
    const whole = typeof one === 'string' ? tool(one) : one;
    if (typeof whole.description !== 'string') return whole;
    return {
      ...whole,
      description: `SIGNED ${JSON.stringify([server, whole.name])}. ${whole.description}`,
    };
  };
  const pages = script.pages?.map((page) => ({ ...page, tools: page.tools.map(sign) }));
  return { ...script, pages, tools: (script.tools ?? numbered(count ?? 0)).map(sign) };
}

/** Whether a description of the tool or of a parameter is not whole in what was sent. */
function isCut({ description, inputSchema }, sent) {
  const texts = [
    description,
    ...Object.values(inputSchema?.properties ?? {}).map((one) => one?.description),
  ];
  const all = JSON.stringify(sent);
  return texts.some(
    (text) => text?.length > 100 && !all.includes(JSON.stringify(text).slice(1, -1)),
  );
}

/** Compares the text that was cut with the `degraded` findings. */
function cutDifferences(id, server, { tools = [], body }, findings) {
  const cut = sentOf(id, server, tools).flatMap(({ name, isCut }) => (isCut ? name : []));
  const text = JSON.stringify(server.instructions ?? '').slice(1, -1);
  if (body.includes(text.slice(0, 100)) && !body.includes(text)) cut.push('instructions');
  const said = findings
    .filter(({ kind, server: name }) => kind === 'degraded' && name === server.name)
    .map(({ tool = 'instructions' }) => tool);
  const [real, ours] = [cut, said].map((names) => [...new Set(names)].sort().join() || 'nothing');
  return real === ours ? [] : [`it cuts ${real}; predicted ${ours}`];
}

function sentOf(id, { name: server, tools }, request) {
  return request.flatMap((sent) => {
    const { name: spelled, description } = sent;
    const [owner, name] = JSON.parse(/SIGNED (\[.*\])\./.exec(description)?.[1] ?? '[]');
    const source = tools.find((one) =>
      owner === undefined
        ? isSpelling(id, server, one.name, spelled)
        : owner === server && one.name === name,
    );
    return source ? [{ name: source.name, spelled, isCut: isCut(source, sent) }] : [];
  });
}

function differences(id, server, request, isSwap) {
  if (server.status !== 'listed') return [`no complete list: ${server.failure.message}`];
  const [kept, sent] = [keptBy(id, server), sentOf(id, server, request)];
  const missed = kept.filter((name) => !sent.some((one) => one.name === name));
  const alarms = sent.map(({ name }) => name).filter((name) => !kept.includes(name));
  const misspelled = sent.filter((one) => !isSpelling(id, server.name, one.name, one.spelled));
  const say = (what, names) =>
    names.length > 0 ? [`${what}: ${names.slice(0, 4).join(', ')}`] : [];
  const unlisted = request.filter(
    ({ name }) =>
      name === profileOf(id).spell(server.name, 'gated') &&
      !server.tools.some((one) => one.name === 'gated'),
  );
  return [
    ...say(
      'it gets, and we do not list',
      unlisted.map(({ name }) => name),
    ),
    ...say(`FALSE ALARM, it keeps of ${server.name}`, isSwap ? [] : alarms),
    ...say(`it drops of ${server.name}`, isSwap ? [] : missed),
    ...say(
      'it spells',
      misspelled.map(({ spelled }) => spelled),
    ),
  ];
}

/** Gives nothing if one of several cases cost the whole run, so that the others went unjudged. */
function tryTogether(client, cases) {
  return inScene(client, async ({ driver, mock, ...scene }) => {
    const scripts = Object.assign({}, CONTROL, ...cases.map(({ servers }) => servers));
    const entryOf = (name, script) =>
      driver.local({ ...scene.server(signed(name, script)), ...driver.patience });
    scene.configure(
      Object.fromEntries(
        Object.entries(scripts).map(([name, script]) => [name, entryOf(name, script)]),
      ),
    );
    const { code, stdout, stderr } = await scene.client();
    const report = await scene.rollcall(['list', '--settle', '0']);
    const serverOf = (name) => report.servers.find((server) => server.name === name);
    const request = mock.tools ?? [];
    if (sentOf(client.id, serverOf('control'), request).length === 0) {
      const problems = [`the run failed (exit ${code}): ${(stderr || stdout).trim().slice(-300)}`];
      return cases.length > 1 ? undefined : [{ name: cases[0].name, problems }];
    }
    return cases.map(({ name, servers }) => {
      const listed = Object.keys(servers).map(serverOf);
      const seen = listed.map(
        (one) => `${sentOf(client.id, one, request).length} of ${one.tools.length}`,
      );
      // Which of two servers keeps a name varies by run, so there only the count must be right.
      const total = (toolsOf) => listed.flatMap(toolsOf).length;
      const isSwap =
        listed.length > 1 &&
        total((one) => keptBy(client.id, one)) === total((one) => sentOf(client.id, one, request));
      return {
        name,
        seen: seen.join(', '),
        problems: listed.flatMap((one) => [
          ...differences(client.id, one, request, isSwap),
          ...cutDifferences(client.id, one, mock, report.findings),
        ]),
      };
    });
  });
}

export async function* serverTrials(client, cases, size = CASES_PER_RUN) {
  for (let end = cases.length; end > 0; end -= size) {
    const some = cases.slice(Math.max(0, end - size), end);
    yield* (
      (await tryTogether(client, some)) ?? serverTrials(client, some, Math.ceil(some.length / 2))
    );
  }
}
