import { LIMITS } from '../limits.ts';
import { type Position, type TextFile, toSource } from './position.ts';
import { quote, suggest } from './suggest.ts';

export interface Diagnostic {
  severity: 'error' | 'warning';
  file: string;
  line: number;
  column: number;
  message: string;
  /** The likely fix. */
  hint?: string;
  /** The line as written, or the part of a long one round the fault. `column` is its first. */
  excerpt?: { text: string; column: number };
}

const EXCERPT_WIDTH = 120;

/** Faults in a user's files. The message lists them all. */
export class DataError extends Error {
  override readonly name = 'DataError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join('\n\n'));
    this.diagnostics = diagnostics;
  }
}

/** Gathers faults, so that one pass reports them all. Each is kept once. */
export class Faults {
  readonly #found = new Map<string, Diagnostic>();
  readonly #damaged = new Set<TextFile>();
  readonly #dropped = new Set<string>();
  readonly #lost: string[] = [];
  readonly #counts = { error: 0, warning: 0 };
  readonly #errorPlaces = new Set<string>();
  #errorsMet = 0;

  error(at: Position, message: string, hint?: string): void {
    this.#errorsMet++;
    if (!this.isFull) this.#errorPlaces.add(`${at.file.path}:${at.offset}`);
    this.#add('error', at, message, hint);
  }

  /** For what is legal but probably not meant. */
  warn(at: Position, message: string, hint?: string): void {
    this.#add('warning', at, message, hint);
  }

  /** Reports a name unless it is known, and says whether it is. */
  known(at: Position, kind: string, name: string, names: Iterable<string>): boolean {
    const all = names instanceof Set ? names : new Set(names);
    if (all.has(name)) return true;
    if (this.#dropped.has(name)) return false;
    const hint = this.isFull
      ? undefined
      : (suggest(name, all) ?? `The pack or the level declares no ${kind} yet.`);
    this.error(at, `Unknown ${kind} ${quote(name)}.`, hint);
    return false;
  }

  /** Part of the file was lost to a fault, so whatever seems missing from it may not be. */
  markDamaged(file: TextFile, lost: unknown): void {
    this.#damaged.add(file);
    this.#lost.push(JSON.stringify(lost) ?? '');
  }

  /** Whether a name that nothing seems to mention may have been in a part that was lost. */
  mayHaveLost(name: string): boolean {
    return this.#lost.some((text) => text.includes(name));
  }

  /** Something with this id was lost to a fault, so uses of the id are no new faults. */
  markDropped(id: string): void {
    this.#dropped.add(id);
  }

  isDamaged(file: TextFile): boolean {
    return this.#damaged.has(file);
  }

  hasErrorAt({ file, offset }: Position): boolean {
    return this.#errorPlaces.has(`${file.path}:${offset}`);
  }

  include(other: Faults): void {
    this.#errorsMet += other.#errorsMet;
    for (const [key, diagnostic] of other.#found) this.#found.set(key, diagnostic);
  }

  /** Goes up with every error, repeated or not. Compare it before and after a step. */
  get errorCount(): number {
    return this.#errorsMet;
  }

  /** No more errors will be listed. */
  get isFull(): boolean {
    return this.#counts.error > LIMITS.faults;
  }

  /** By file, then by place. */
  get diagnostics(): Diagnostic[] {
    return [...this.#found.values()].sort(
      (a, b) =>
        Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
  }

  /** Gives the result of a pass, or throws a `DataError` if there was any error. */
  orThrow<T>(result: T | undefined): T {
    if (result !== undefined && this.#errorsMet === 0) return result;
    throw new DataError(this.diagnostics.filter(({ severity }) => severity === 'error'));
  }

  #add(severity: Diagnostic['severity'], at: Position, message: string, hint?: string): void {
    const key = `${at.file.path}:${at.offset}:${message}`;
    if (this.#found.has(key) || this.#counts[severity] > LIMITS.faults) return;
    const diagnostic =
      ++this.#counts[severity] > LIMITS.faults
        ? toDiagnostic(
            severity,
            at,
            `There are over ${LIMITS.faults} ${severity}s. The rest are not listed.`,
          )
        : toDiagnostic(severity, at, message, hint);
    this.#found.set(key, diagnostic);
  }
}

function toDiagnostic(
  severity: Diagnostic['severity'],
  at: Position,
  message: string,
  hint?: string,
): Diagnostic {
  const { line, column } = toSource(at);
  const skipped = column > EXCERPT_WIDTH ? column - EXCERPT_WIDTH / 2 : 0;
  const from = at.offset - (column - 1) + skipped;
  const [text] = at.file.text.slice(from, from + EXCERPT_WIDTH).split('\n');
  return {
    severity,
    file: at.file.path,
    line,
    column,
    message,
    ...(hint && { hint }),
    ...(text && { excerpt: { text, column: skipped + 1 } }),
  };
}

/** `file:line:column`, the message, the source line with a caret, and the likely fix. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { severity, file, line, column, message, hint, excerpt } = diagnostic;
  const lines = [`${file}:${line}:${column}: ${severity}: ${message}`];
  if (excerpt) {
    const gutter = String(line).padStart(5);
    lines.push(`${gutter} | ${excerpt.text}`);
    lines.push(`${' '.repeat(gutter.length)} | ${' '.repeat(column - excerpt.column)}^`);
  }
  if (hint) lines.push(`  ${hint}`);
  // A control character from a file must not reach the terminal.
  return lines.map((text) => text.replace(/\p{Cc}/gu, ' ')).join('\n');
}
