import { createScanner } from 'jsonc-parser';
import { Composer, CST, type Document, isScalar, Lexer, Parser } from 'yaml';
import { LIMITS } from '../limits.ts';
import type { Faults } from './faults.ts';
import type { Located, TextFile } from './position.ts';
import { syntaxFault } from './syntax-messages.ts';
import { attemptRead, tooDeep, tooLong, Unreadable } from './unreadable.ts';
import { Converter } from './yaml-values.ts';

/** YAML or JSON to plain values whose positions are known. */
export function readData(file: TextFile, faults: Faults): Located<unknown> | undefined {
  return attemptRead(file, faults, () => {
    // JSON is YAML, once any comments are blanked out.
    const text = isJson(file) ? blankComments(file.text) : file.text;
    const composer = new Composer({ uniqueKeys: false, version: '1.2', resolveKnownTags: false });
    const documents = [...composer.compose(tokensOf(text), true, file.text.length)];
    for (const { errors, warnings } of documents) {
      const [error] = [...errors, ...warnings];
      if (error) throw syntaxFault(file, error, isJson(file) ? 'JSON' : 'YAML');
    }
    const [document, second] = documents.filter(hasContents);
    if (!document) throw new Unreadable(0, 'The file is empty.');
    if (second) {
      throw new Unreadable(second.range[0], 'A file holds one document, and here is a second.');
    }
    return new Converter(file, faults).convert(document.contents, 0, 0);
  });
}

function isJson({ path }: TextFile): boolean {
  return /\.json$/i.test(path);
}

function blankComments(json: string): string {
  if (!/\/[/*]/.test(json)) return json;
  const scanner = createScanner(json);
  let blanked = '';
  while (blanked.length < json.length) {
    scanner.scan();
    const token = json.slice(blanked.length, scanner.getPosition());
    blanked += /^\/[/*]/.test(token) ? token.replace(/./g, ' ') : token;
  }
  return blanked;
}

function hasContents({ contents }: Document.Parsed): boolean {
  return contents !== null && !(isScalar(contents) && contents.value === null);
}

/** Stops at a limit before the parser has spent much on the file. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting) throw tooDeep(parser.offset);
    if (lexeme !== ' ' && lexeme !== CST.SCALAR && ++count > LIMITS.tokens) {
      throw tooLong(parser.offset);
    }
  }
  yield* parser.end();
}
