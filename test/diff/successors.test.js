import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findSuccessors } from '../../src/diff/successors/find.ts';

function tool(name, description, parameters = [], more = {}) {
  const properties = Object.fromEntries(parameters.map((each) => [each, { type: 'string' }]));
  return {
    name,
    description,
    inputSchema: { type: 'object', properties: { ...properties, ...more } },
  };
}

const named = (...names) => names.map((name) => ({ name }));
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** What a report would state as fact. */
function stated(before, after) {
  return [...findSuccessors(before, after)]
    .filter(([, { kind }]) => kind !== 'unsure')
    .map(([name, { kind, to }]) => `${name} ${kind} ${to}`)
    .sort();
}

const bystanders = [
  tool('ping', 'Check that the service is up'),
  tool('list_shelves', 'List the shelves', ['room']),
];
const statedAmongOthers = (before, after) =>
  stated([...bystanders, ...before], [...bystanders, ...after]);

describe('renames', () => {
  test('a distinctive definition under a new name', () => {
    const as = (name) => [tool(name, 'Adds two numbers', ['a', 'b'])];
    expect([...findSuccessors(as('__proto__'), as('get-sum'))]).toEqual([
      ['__proto__', { kind: 'renamed', to: 'get-sum', evidence: 'same definition' }],
    ]);
  });

  test('a rewritten definition', () => {
    const before = tool('get_book_text', 'Fetches the full text of a book from the library', [
      'bookId',
      'page',
    ]);
    const after = tool('read_book', 'Returns a book of the library as text, a page at a time', [
      'bookId',
      'page',
      'format',
    ]);
    expect(
      statedAmongOthers([before], [after, tool('pay_fine', 'Pay a fine', ['amount'])]),
    ).toEqual(['get_book_text renamed read_book']);
  });

  test.each([
    ['getBookText', 'get-book-text'],
    ['list_books', 'books.list'],
    ['remove_book', 'delete_book'],
    ['search', 'search_v2'],
  ])('the name %s alone leads to %s', (old, next) => {
    expect(stated(named(old), named(next, 'other'))).toEqual([`${old} renamed ${next}`]);
  });

  test('a prefix that the whole server took on', () => {
    expect(stated(named('lend'), named('lib_lend', 'lib_renew', 'lib_reserve'))).toEqual([
      'lend renamed lib_lend',
    ]);
  });

  test('thousands at once, by their pattern', () => {
    const all = (prefix) => many(3000, (index) => tool(`${prefix}_${index}`, 'Does a job'));
    expect(stated(all('old'), all('new'))).toEqual(
      many(3000, (i) => `old_${i} renamed new_${i}`).sort(),
    );
  });
});

describe('merges', () => {
  const before = [
    tool('get_loan', 'Get a loan', ['loanId']),
    tool('get_loan_history', 'Get the history of a loan', ['loanId']),
  ];
  const after = [
    tool('loan_read', 'Read a loan', ['loanId'], { method: { enum: ['get', 'get_history'] } }),
  ];

  test.each([
    ['definitions', before],
    ['names', named('get_loan', 'get_loan_history')],
  ])('behind an enum, from old %s', (_, old) => {
    expect(stated(old, after)).toEqual([
      'get_loan merged loan_read',
      'get_loan_history merged loan_read',
    ]);
    expect(findSuccessors(old, after).get('get_loan_history').evidence).toBe(
      '`method` has the value `get_history`',
    );
  });

  test('into a tool that stayed and gained the job', () => {
    const loans = (...values) => tool('loans', 'Manage loans', [], { action: { enum: values } });
    expect(
      stated([loans('list'), tool('renew_loan', 'Renew a loan')], [loans('list', 'renew')]),
    ).toEqual(['renew_loan merged loans']);
  });

  test('into a tool that stayed and has the old name as a job, from names alone', () => {
    const desk = tool('desk', 'Serve a member', [], { action: { enum: ['waive_fine', 'greet'] } });
    expect(stated(named('desk', 'waive_fine'), [desk])).toEqual(['waive_fine merged desk']);
  });

  test('into the tool that it was an alias of', () => {
    const as = (name) => tool(name, 'Take a volume home', ['volume']);
    expect(stated([as('borrow'), as('lend')], [as('borrow')])).toEqual(['lend merged borrow']);
    expect(stated([as('desk_1'), as('desk_2')], [as('desk_1')])).toEqual([]);
  });

  const lending = [tool('start_loan', 'Start a loan'), tool('stop_loan', 'Stop a loan')];
  const dispatcher = (name, properties, more) => ({
    name,
    description: 'Changes the state of a record',
    inputSchema: { type: 'object', properties, ...more },
  });
  const object = { type: 'object' };

  test.each([
    dispatcher('control', {
      action: { enum: ['start', 'stop'] },
      resource: { enum: ['loan', 'hold'] },
    }),
    dispatcher(
      'loans',
      { body: { $ref: '#/$defs/Body' } },
      { $defs: { Body: { properties: { action: { enum: ['start', 'stop'] } } } } },
    ),
    dispatcher('desk', {
      actions: { items: { properties: { start_loan: object, stop_loan: object } } },
    }),
  ])('wherever the schema of $name keeps its jobs', (heir) => {
    expect(statedAmongOthers(lending, [heir])).toEqual([
      `start_loan merged ${heir.name}`,
      `stop_loan merged ${heir.name}`,
    ]);
  });

  test('into a tool that stayed and took on the parameters', () => {
    const lost = tool('rename_member', 'Rename a member of the library', ['memberId', 'newName']);
    const was = tool('update_member', 'Update a member of the library', ['memberId', 'email']);
    const is = tool('update_member', 'Update or rename a member of the library', [
      'memberId',
      'email',
      'newName',
    ]);
    expect(statedAmongOthers([lost, was], [is])).toEqual(['rename_member merged update_member']);
    expect(statedAmongOthers([lost, was], [was])).toEqual([]);
  });

  test('into a tool that another was renamed to', () => {
    expect(
      statedAmongOthers(
        [
          tool('create_room', 'Create a reading room', ['name', 'seats']),
          tool('update_room', 'Update a reading room', ['roomId', 'name', 'seats']),
        ],
        [tool('set_room', 'Create or update a reading room', ['roomId', 'name', 'seats'])],
      ),
    ).toEqual(['create_room merged set_room', 'update_room merged set_room']);
  });

  test('into a general tool with the same verb, for a reason that is true', () => {
    const before = ['book', 'loan'].map((noun) =>
      tool(`delete_${noun}`, `Delete a ${noun}`, ['id']),
    );
    const after = [tool('delete', 'Delete a record, such as a book or a loan', ['id', 'type'])];
    expect(stated(before, after)).toEqual([
      'delete_book merged delete',
      'delete_loan merged delete',
    ]);
    expect(findSuccessors(before, after).get('delete_book').evidence).not.toMatch('name');
  });

  test('where a deprecated tool named its successor', () => {
    const kept = tool('borrow', 'Take a volume home');
    expect(stated([tool('lend', 'Deprecated: use `borrow`.'), kept], [kept])).toEqual([
      'lend merged borrow',
    ]);
  });
});

describe('a list that is folded into a get', () => {
  const needing = (required, ...rest) => {
    const made = tool(...rest);
    return { ...made, inputSchema: { ...made.inputSchema, required } };
  };
  const list = needing(['vault'], 'secret_list', 'Names the secrets of a vault', ['vault']);
  const get = (description, required = ['vault']) =>
    needing(required, 'secret_get', description, ['vault', 'name']);
  const before = [list, get('Gets one secret', ['vault', 'name'])];

  test.each([
    'List all secrets, or get one',
    'Get or list secrets',
    'Gets one secret. Without a name, it lists them.',
    'Shows a secret. If no name is given, this returns details for all the secrets.',
  ])('is found by "%s"', (description) => {
    const found = ['secret_list merged secret_get'];
    expect(statedAmongOthers(before, [get(description)])).toEqual(found);
    expect(stated(named('secret_list', 'secret_get'), [get(description, [])])).toEqual(found);
  });

  test.each([
    ['still needs a name', get('List all secrets, or get one', ['vault', 'name'])],
    ['only points to the list', get('Gets one secret. For its name, see list_secrets.')],
    ['gives a list of something else', get('Gets one secret, with a list of all its versions')],
    ['is about another thing', before[1], tool('key_get', 'Get or list keys', ['ring'])],
  ])('is not found where the get %s', (_, ...after) => {
    expect(statedAmongOthers(before, after)).toEqual([]);
  });

  test('is not found where the get always listed', () => {
    const both = get('Get or list secrets');
    expect(statedAmongOthers([list, both], [both])).toEqual([]);
  });
});

describe('no successor', () => {
  test('a few words in common give no hint', () => {
    const helm = tool('helm_list', 'List the Helm releases of a namespace, with charts', [
      'namespace',
    ]);
    const projects = tool('projects_list', 'List the OpenShift projects in the current cluster');
    const others = ['pods', 'nodes', 'events'].map((name) =>
      tool(`${name}_get`, `Get one of the ${name} in the cluster`, ['name']),
    );
    expect([...findSuccessors([...others, helm], [...others, projects])]).toEqual([]);
  });

  test.each([
    [
      tool('create_label', 'Create a label', ['name']),
      tool('delete_label', 'Delete a label', ['name']),
    ],
    [
      tool('create_label', 'Manage shelf labels', ['name']),
      tool('delete_label', 'Manage shelf labels', ['name']),
    ],
    [
      tool('lock_door', 'Lock the door', ['door']),
      tool('unlock_door', 'Unlock the door', ['door']),
    ],
    [tool('get_label', 'Get a label', ['id']), tool('list_labels', 'List labels', ['page'])],
    [
      tool('get_label', 'Get a label by ID', ['id']),
      tool('get_invoice', 'Get an invoice by ID', ['id']),
    ],
    [
      tool('get_book', 'Get a book', ['id']),
      tool('get_book_reviews', 'Get the reviews of a book', ['id']),
    ],
    [
      tool('publish_note', 'Publish a draft note', ['id']),
      tool('delete_note', 'Delete a draft note', ['id']),
    ],
    [
      tool('html_to_pdf', 'Convert HTML to PDF', ['file']),
      tool('pdf_to_html', 'Convert PDF to HTML', ['file']),
    ],
    [tool('alpha', '', ['query']), tool('beta', '', ['query'])],
    [tool('alpha', 'A tool.', ['query']), tool('beta', 'A tool.', ['query'])],
    [tool('alpha', 'The alpha tool', ['query']), tool('beta', 'The beta tool', ['query'])],
    [tool('alpha', 'Does alpha things', ['query']), tool('beta', 'Does beta things', ['query'])],
    [2023, 2024].map((year) =>
      tool(`get_report_${year}`, `Get the sales report of ${year}`, ['id', 'page']),
    ),
    named('get_book', 'get_book_reviews'),
  ])('%j did not become %j', (old, next) => {
    expect(stated([old], [next])).toEqual([]);
    expect(statedAmongOthers([old], [next])).toEqual([]);
  });

  test.each([() => 'Looks up a record', (name) => `Looks up record ${name}`])(
    'among generated tools',
    (describe) => {
      const all = many(50, (index) => `t${index}`).map((name) =>
        tool(name, describe(name), ['query']),
      );
      expect(stated(all.slice(0, -1), all.slice(1))).toEqual([]);
    },
  );

  test('where one family of tools goes and another comes', () => {
    const family = (noun) =>
      ['get', 'create', 'delete'].map((verb) =>
        tool(`${verb}_${noun}`, `${verb} a ${noun}`, ['id']),
      );
    expect(statedAmongOthers(family('wiki'), family('badge'))).toEqual([]);
  });

  test('where the sibling cannot take the old calls', () => {
    const get = tool('get_label', 'Get a label of the shelf', ['shelf', 'id']);
    get.inputSchema.required = ['shelf', 'id'];
    const list = tool('list_labels', 'Get the labels of the shelf', ['shelf']);
    expect(statedAmongOthers([get], [list])).toEqual([]);
    expect(statedAmongOthers([list], [get])).toEqual([]);
  });

  test('where a tool that stayed only gained a parameter about the lost subject', () => {
    const books = (...more) => tool('update_book', 'Update a book', ['title', ...more]);
    expect(
      statedAmongOthers(
        [tool('edit_author', 'Edit an author', ['title']), books()],
        [books('author')],
      ),
    ).toEqual([]);
  });

  test('among tools from one template', () => {
    const family = (nouns) =>
      nouns
        .split(' ')
        .flatMap((noun) =>
          ['get', 'list', 'update'].map((verb) =>
            tool(`${verb}_${noun}`, `${verb} the ${noun} records in the main store`, [
              'id',
              'page',
              'fields',
            ]),
          ),
        );
    expect(stated(family('wiki badge fine room'), family('map desk genre author'))).toEqual([]);
  });

  const general = (name, description, values) =>
    tool(name, description, ['id'], { entity: { enum: values } });
  const fetchOne = general('get', 'Fetch one record by its ID', ['book', 'loan', 'fine']);

  test.each(['list_books', 'search_books', 'get_books'])('%s is not fetching one', (name) => {
    const before = [
      tool(name, 'Get all books', ['page']),
      tool('get_loan', 'Get a loan by its ID', ['id']),
      tool('get_fine', 'Get a fine by its ID', ['id']),
    ];
    expect(statedAmongOthers(before, [fetchOne])).toEqual([
      'get_fine merged get',
      'get_loan merged get',
    ]);
  });

  test.each([
    tool('fine_upsert', 'Create or update a fine', ['id', 'amount', 'member', 'loan']),
    tool('manage_fine', 'Create or update a fine', ['id', 'amount', 'member', 'loan']),
    tool('fine_write', 'Change a fine', ['id', 'amount', 'member', 'loan'], {
      action: { enum: ['create', 'update'] },
    }),
  ])('$name takes over writing, and no other job', (heir) => {
    const before = [
      tool('create_fine', 'Create a fine', ['amount', 'member']),
      tool('update_fine', 'Update a fine', ['id', 'amount', 'member']),
      tool('delete_fine', 'Delete a fine', ['id']),
      tool('waive_fine', 'Waive a fine', ['id']),
      tool('get_fine', 'Get a fine', ['id']),
      tool('create_loan', 'Create a loan', ['member']),
    ];
    expect(statedAmongOthers(before, [heir])).toEqual([
      `create_fine merged ${heir.name}`,
      `update_fine merged ${heir.name}`,
    ]);
  });

  test('a general tool that only mentions the subject, whose name is not called similar', () => {
    const before = [tool('lending_docs', 'Documentation on lending', ['topic'])];
    const after = [tool('write', 'Change any record. See the lending docs first.', ['type'])];
    expect(statedAmongOthers(before, after)).toEqual([]);
    expect(findSuccessors(before, after).get('lending_docs')?.evidence ?? '').not.toMatch('name');
  });

  test('a near miss is mentioned as unsure', () => {
    expect(
      findSuccessors(named('run_code'), named('run_code_unsafe')).get('run_code'),
    ).toMatchObject({
      kind: 'unsure',
      to: 'run_code_unsafe',
    });
  });
});

describe('properties', () => {
  test('a schema that refers to itself is read to an end', () => {
    const self = { $ref: '#/$defs/node' };
    const node = { anyOf: [self, self], items: self, properties: { left: self, right: self } };
    const as = (name) => [{ name, inputSchema: { ...self, $defs: { node } } }];
    expect(stated(as('get_tree'), as('read_tree'))).toEqual(['get_tree renamed read_tree']);
  });

  const options = { seed: 1, numRuns: 300 };
  const words = fc.array(
    fc.constantFrom('get', 'list', 'delete', 'book', 'loan', 'shelf', 'fine', '1'),
    { minLength: 1, maxLength: 4 },
  );
  const name = words.map((each) => each.join('_'));
  const anyTool = fc.oneof(
    fc.record({ name }),
    fc.record({ name: fc.string(), description: fc.jsonValue(), inputSchema: fc.jsonValue() }),
    fc
      .tuple(name, words, words, fc.array(name, { maxLength: 3 }))
      .map(([own, prose, parameters, values]) =>
        tool(own, prose.join(' '), parameters, { action: { enum: values } }),
      ),
  );
  const tools = fc.array(anyTool, { maxLength: 8 });

  test('the order of the lists does not matter', () => {
    const property = fc.property(tools, tools, (before, after) => {
      expect(findSuccessors(before.toReversed(), after.toReversed())).toEqual(
        findSuccessors(before, after),
      );
      expect(findSuccessors(before, before.toReversed()).size).toBe(0);
    });
    fc.assert(property, options);
  });

  test('names that are called similar have a word in common', () => {
    const wordsOf = (text) => text.split('_');
    const defined = fc.array(
      fc.tuple(name, words, words).map(([own, prose, keys]) => tool(own, prose.join(' '), keys)),
    );
    const property = fc.property(defined, defined, (before, after) => {
      for (const [lost, { to, evidence }] of findSuccessors(before, after)) {
        const shared = wordsOf(lost).some((word) => wordsOf(to).includes(word));
        expect(shared || !evidence.startsWith('similar name')).toBe(true);
      }
    });
    fc.assert(property, options);
  });

  test('lost tools lead to offered ones, and a rename is one to one, to a new tool', () => {
    const has = (list, wanted) => list.some((each) => each.name === wanted);
    const property = fc.property(tools, tools, (before, after) => {
      const found = [...findSuccessors(before, after)];
      for (const [lost, { kind, to }] of found) {
        expect([has(before, lost), has(after, lost), has(after, to)]).toEqual([true, false, true]);
        if (kind !== 'renamed') continue;
        expect(has(before, to)).toBe(false);
        expect(
          found.filter(([, other]) => other.to === to && other.kind !== 'unsure'),
        ).toHaveLength(1);
      }
    });
    fc.assert(property, options);
  });
});
