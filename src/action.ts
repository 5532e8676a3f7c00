import { main } from './github/main.ts';
import { processIo } from './options/process-io.ts';

// An idle connection to the API would keep the step waiting.
void main(processIo).then(() => process.stdout.write('', () => process.exit()));
