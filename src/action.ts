import { main } from './github/main.ts';
import { processIo } from './options/process-io.ts';

// Node ends with 0 if it runs out of work while a promise is pending, which would pass a check.
process.once('beforeExit', () => process.exit(2));
// An idle connection to the API would keep the step waiting.
void main(processIo).then(() => process.stdout.write('', () => process.exit()));
