import { processIo } from './options/process-io.ts';
import { main } from './terminal/main.ts';

void main(process.argv.slice(2), processIo).then((status) => process.exit(status));
