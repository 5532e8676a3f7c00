import { processIo } from './options/process-io.ts';
import { main } from './terminal/main.ts';

// Node ends with 0 if it runs out of work while a promise is pending, which would pass a check.
process.once('beforeExit', () => process.exit(2));
void main(process.argv.slice(2), processIo).then((status) => process.exit(status));
