// The benchmark's server: TOOLS tools with five parameters each, PAGE_SIZE a page, after DELAY_MS.
// With `http` as a fourth argument, it prints a URL and serves that.
const [count, pageSize, delayMs] = process.argv.slice(2, 5).map(Number);
const VERBS = ['get', 'list', 'create', 'update', 'delete'];

function toolAt(i) {
  const [verb, noun] = [VERBS[i % VERBS.length], `record${Math.floor(i / VERBS.length)}`];
  const properties = {
    id: { type: 'string', description: `Which ${noun} to use.` },
    limit: { type: 'integer', minimum: 1, maximum: 100 },
    order: { type: 'string', enum: ['newest', 'oldest'] },
    tags: { type: 'array', items: { type: 'string' } },
    dryRun: { type: 'boolean' },
  };
  return {
    name: `${verb}_${noun}`,
    description: `Lets the agent ${verb} a ${noun} in the workspace.`,
    inputSchema: { type: 'object', properties, required: ['id'] },
  };
}

function answer({ id, method, params }) {
  if (id === undefined) return;
  const reply = (fields) => JSON.stringify({ jsonrpc: '2.0', id, ...fields });
  if (method === 'initialize') {
    return reply({
      result: {
        protocolVersion: params.protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'bench', version: '1.0.0' },
      },
    });
  }
  if (method !== 'tools/list')
    return reply({ error: { code: -32601, message: 'Method not found' } });
  const start = Number(params?.cursor ?? 0);
  const end = Math.min(start + pageSize, count);
  const tools = Array.from({ length: end - start }, (_, i) => toolAt(start + i));
  return reply({ result: { tools, ...(end < count && { nextCursor: String(end) }) } });
}

function serveStdio() {
  let rest = '';
  process.stdin.setEncoding('utf8').on('data', (chunk) => {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop();
    for (const reply of lines.map((line) => answer(JSON.parse(line))))
      if (reply) process.stdout.write(`${reply}\n`);
  });
}

async function serveHttp() {
  const [http, { json }] = await Promise.all([
    import('node:http'),
    import('node:stream/consumers'),
  ]);
  const server = http.createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const reply = answer(await json(request));
    response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(reply);
  });
  server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/mcp`));
}

setTimeout(process.argv[5] === 'http' ? serveHttp : serveStdio, delayMs);
