import { writeFileSync } from 'node:fs';
import { VOCABULARY_LIST, vocabularyList } from './vocabulary-list.ts';

writeFileSync(VOCABULARY_LIST, vocabularyList());

// The rest is made from the entries on that list, so it is loaded only now.
const { generatedFiles } = await import('./generated.ts');
for (const [path, text] of Object.entries(generatedFiles())) writeFileSync(path, text);
