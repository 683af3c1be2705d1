// The compiler. Nothing here touches a file system, so it runs in a browser too.

export { editorSchemas } from './editor/schemas.ts';
export { FILE_KINDS, type FileKind, idOf, kindOf } from './file-kinds.ts';
export { compileLevel, readLevel } from './level/compile.ts';
export { compilePack } from './pack/compile.ts';
export { linksOf } from './pack/manifest.ts';
export type { PackFiles } from './pack/shelf.ts';
export { DataError, type Diagnostic, Faults, formatDiagnostic } from './text/faults.ts';
export { textFile } from './text/position.ts';
