import { processIo } from './options/process-io.ts';
import { main } from './terminal/main.ts';

// Node ends with 0 if it runs out of work while a promise is pending, which would pass a check.
process.once('beforeExit', () => process.exit(2));
// `main` rejects only if it cannot even word a fault, as when its own files are gone. That is no gap.
void main(process.argv.slice(2), processIo)
  .catch((error: unknown) => {
    console.error(String(error));
    return 2;
  })
  .then((status) => process.exit(status));
