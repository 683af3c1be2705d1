// Runs one suite on the fixtures in a file, and leaves its table in their place.
import { readFileSync, writeFileSync } from 'node:fs';

const [url, file] = process.argv.slice(2);
const { default: suite } = await import(url);
const rows = await suite.run(JSON.parse(readFileSync(file, 'utf8')));
writeFileSync(file, JSON.stringify({ ...suite, rows }));
