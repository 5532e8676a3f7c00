import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isSecretName } from '../../src/sanitize/names.ts';
import { Redactor } from '../../src/sanitize/redact.ts';
import { addSecretsOf, environmentRedactor } from '../../src/sanitize/run-secrets.ts';
import { secretsIn } from '../../src/sanitize/secrets.ts';
import { code } from '../../src/support/text.ts';
import { leaks, LINES, printers, randomText, secrets, wrapped } from './printing.js';

const [A, B] = [randomText(1, 32), randomText(2, 32)];
const RANDOM = randomText(3, 82);
const TOKEN = `github_pat_${RANDOM}`;
const redact = (env, text) => environmentRedactor(env).redact(text);

test('no wrapping, cutting or escaping leaves 8 characters of a secret', () => {
  fc.assert(
    fc.property(secrets, printers, fc.boolean(), ({ value, random }, printer, isQuoted) => {
      const redactor = environmentRedactor({ API_TOKEN: value });
      const printed = printer.print(value);
      const output = redactor.redact(isQuoted ? code(printed, 10_000) : printed);
      expect(leaks(random, output)).toEqual([]);
      expect(redactor.redact(output)).toBe(output);
    }),
    { seed: 11, numRuns: 1000 },
  );
});

describe('fragments', () => {
  test.each(Object.keys(LINES))('a token in %s lines of 5 characters is masked', (name) => {
    const line = LINES[name];
    expect(redact({ GH_TOKEN: A }, wrapped(A, 5, line))).toBe(
      Array.from({ length: 7 }, (_, i) => line('***', i)).join('\n'),
    );
  });

  test.each([
    [TOKEN, `Bad ${TOKEN}.`, 'Bad ***.'],
    [TOKEN, `Bad ${TOKEN.slice(0, 28)}...`, 'Bad ***...'],
    [TOKEN, wrapped(TOKEN, 40, LINES.box), '│ ***   │\n│ ***   │\n│ ***   │'],
    [A, A.replace(/.{4}(?!$)/g, '$& '), '***'],
    [A, inspect(Buffer.from(A)), '<Buffer ***>'],
    [A, `\`${A.slice(0, 16)}\`, \`${A.slice(16)}\``, '`***`, `***`'],
    [`it's"a\`pass\\w0rd`, inspect(`it's"a\`pass\\w0rd`), "'***'"],
    ['correct horse battery staple', 'got correct horse bat…', 'got ***…'],
    ['hunter2', 'user:hunter2@db %20hunter2 hunt\ner2', 'user:***@db %20*** ***\n***'],
    ['x9$Kq', '-px9$Kq x9%24Kq', '-p*** ***'],
    ['hockey-purple-dishwasher', 'got hockey-purple-dishw...', 'got ***...'],
    ['latest-secretary-walks', 'got latest-secretary-w...', 'got ***...'],
    ['4711', 'pin 4711, port 47110', 'pin ***, port 47110'],
  ])('the password %s in %j', (DB_PASSWORD, text, expected) => {
    expect(redact({ DB_PASSWORD }, text)).toBe(expected);
  });
});

const pem = (body) => `-----BEGIN PRIVATE KEY-----\n${body}\n-----END PRIVATE KEY-----\n`;

test.each([
  ['API_KEYS', `${A},${B}`, B],
  ['API_KEYS', 'k1x9z,k2y8w', 'k2y8w'],
  ['API_KEYS', 'alice:wonder1,bob:builder2', 'builder2'],
  ['REGISTRY_AUTH', 'user:hunter2', 'hunter2'],
  ['NEO4J_AUTH', 'neo4j/hunter2', 'hunter2'],
  ['AUTHORIZATION', `Basic ${btoa('user:hunter2')}`, 'hunter2'],
  ['APP_SECRET_B64', btoa(JSON.stringify({ db: { password: 'hunter2' } })), 'hunter2'],
  ['CREDENTIALS', JSON.stringify({ pin: 483920, private_key: pem(A) }), '483920'],
  ['CREDENTIALS', JSON.stringify({ pin: 483920, private_key: pem(A) }), A],
  ['API_KEYS', '{"prod": "hunter2"}', 'hunter2'],
  ['DATABASE_URL', 'postgres://app:p%40ss%2Fw@db/x', 'p@ss/w'],
  ['DATABASE_DSN', 'app:hunter2@tcp(db:3306)/x', 'hunter2'],
  ['DATABASE_DSN', "host=db password='two words' user=app", 'two words'],
  ['DB_CONNECTION_STRING', 'Server=db;Password=two words;User Id=sa', 'two words'],
  ['DB_CONNECTION_STRING', 'DSN=x;UID=sa;PWD={a;b=c}', 'a;b=c'],
  ['JDBC', 'jdbc:sqlserver://db;user=sa;password=hunter2', 'hunter2'],
  ['SENTRY_DSN', `https://${A}@sentry.example.com/1`, A],
  ['SLACK_WEBHOOK_URL', `https://hooks.example.com/services/${A}`, A],
  ['HTTPS_PROXY', 'me:hunter2@proxy:3128', 'hunter2'],
  ['STRIPE_KEY', `/${A}==`, `/${A}==`],
  ['DB_PASSWORD_PROD', 'Tr0ub4dor.horse', 'Tr0ub4dor.horse'],
  ['DB_PASSWORD', '{x9Kq2mZp}', '{x9Kq2mZp}'],
  ['DATABASE_URL', 'postgres://app:1234/ab@db/x', '1234/ab'],
  ['DB_PASSWORD', '83920174', '83920174'],
  ['INPUT_GITHUB-TOKEN', A, A],
  ['UV_INDEX_URL', `https://${A}@pypi.example/simple`, A],
  ['UV_INDEX_URL', `https://${A}:@pypi.example/simple`, A],
  ['PIP_INDEX_URL', `https://pypi.example/${A}/acme/simple`, A],
  ['GOPROXY', `https://a.example,https://${A}@b.example,direct`, A],
  ['GIT_CONFIG_KEY_0', `url.https://${A}@github.com/.insteadOf`, A],
  ['COSMOS_PRIMARY_KEY', `${A}==`, `${A}==`],
])('%s=%s holds %s', (name, value, secret) => {
  expect(redact({ [name]: value }, `It was ${secret} then.`)).toBe('It was *** then.');
});

test.each([
  ['GH_TOKEN', TOKEN, 'Usage: --token github_pat_... or github_pat_xxx'],
  ['DATABASE_DSN', `postgres://app:${A}@db1.example.com/orders2024`, 'db1.example.com/orders2024'],
  [
    'DB_CONNECTION_STRING',
    `Server=db1.example.com;Database=o2d4r6s8x0;Pwd=${A}`,
    'db1.example.com o2d4r6s8x0',
  ],
  ['BASE_URL', 'https://api2.example.com/v1', 'GET https://api2.example.com/v1/me failed'],
  ['JIRA_AUTH', `deploy@example.com:${A}`, 'deploy@example.com is unknown at example.com'],
  [
    'CREDENTIALS',
    JSON.stringify({ type: 'service_account', private_key: pem(A) }),
    'service_account has no -----END PRIVATE KEY-----',
  ],
  ['SSH_KEY', '/home/me/.ssh/id_rsa', 'Cannot read /home/me/.ssh/id_rsa'],
  ['GOOGLE_APPLICATION_CREDENTIALS', 'creds/service-account.json', 'No creds/service-account.json'],
  ['TLS_KEY', 'certs/server.key', 'No certs/server.key'],
  ['GIT_CONFIG_KEY_0', 'url.https://github.com/.insteadOf', 'Cannot clone https://github.com/a/b'],
  ['COOKIE_DOMAIN', 'github.com', 'Cannot clone https://github.com/a/b'],
  ['PRIMARY_KEY', 'customer_id', 'No column customer_id'],
  ['DB_PASSWORD', 'password123', 'password authentication failed'],
  ['DB_PASSWORD', 'MyPassword!2x', 'Password is wrong'],
  ['DB_PASSWORD', 'my-database-one', 'The database path is wrong'],
  ['DB_PASSWORD', 'neo4j', 'Renamed to `read_neo4j_cypher`'],
  ['GH_TOKEN', 'YOUR_GITHUB_TOKEN', '`GITHUB_TOKEN` is unset'],
])('with %s=%s, %j stays readable', (name, value, text) => {
  const launch = { transport: 'stdio', command: 'node', args: [], env: { [name]: value } };
  const redactor = new Redactor();
  addSecretsOf([{ launch, variables: new Map([[name, value]]) }], redactor);
  expect([redactor.redact(text), redact({ [name]: value }, text)]).toEqual([text, text]);
});

test.each([
  [['--api-key', 'hunter2']],
  [['-e', 'DB_PASSWORD=hunter2']],
  [['sh', '-c', 'TOKEN=hunter2 node server.js']],
  ['node server.js --token=hunter2'],
  ['LOG_LEVEL,API_KEY=hunter2'],
  [`'{"mcpServers": {"s": {"command": "server.js", "env": {"API_KEY": "hunter2"}}}}'`],
  ['{"mcpServers": {"s": {"args": ["server.js", "--token", "hunter2"]'],
  ['[mcp_servers.s.env]\nAPI_KEY = "hunter2"'],
  ['curl -H "Authorization: Bearer hunter2" server.js'],
])('finds the secret in the input %j', (input) => {
  const redactor = new Redactor();
  redactor.add(secretsIn(input));
  expect(redactor.redact('server.js hunter2')).toBe('server.js ***');
});

test('finds a value that is joined to its flag', () => {
  const redactor = new Redactor();
  redactor.add(secretsIn(['-pS3cretPw99x', `-k${A}`, '-p8080', '-pretty', '-Xmx16384m']));
  expect(redactor.redact(`S3cretPw99x ${A} 8080 -pretty -Xmx16384m`)).toBe(
    '*** *** 8080 -pretty -Xmx16384m',
  );
});

test('tells the names of secrets from those of settings', () => {
  const secret =
    'GH_TOKEN API_KEY apiKey DB_PASSWORD_PROD DATABASE_DSN DATABASE_URL AZURE_PAT PGPASSWORD MYSQL_PWD STRIPE_KEY ORANGE_KEY INPUT_GITHUB-TOKEN';
  const plain =
    'LOG_LEVEL PATH PWD MAX_TOKENS TOKEN_FILE TOKEN_URL AUTH_MODE SSH_AUTH_SOCK CACHE_KEY PRIMARY_KEY SORT_KEY PARTITION_KEY PROJECT_KEY PUBLIC_KEY KEY_COLUMN INPUT_PASS-ENV BASE_URL KEYBOARD';
  expect(`${secret} ${plain}`.split(' ').filter(isSecretName)).toEqual(secret.split(' '));
});
