import { autocompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic as Mark, setDiagnostics } from '@codemirror/lint';
import { Annotation, type Text } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useSignalEffect } from '@preact/signals';
import { basicSetup, EditorView } from 'codemirror';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isMdsl } from '../../../src/authoring/file-kinds.ts';
import type { Diagnostic } from '../../../src/authoring/text/faults.ts';
import { setDraft, textOf } from '../project/files.ts';
import { build } from '../project/subject.ts';
import { completionFor } from './completion.ts';
import { mdsl } from './mdsl.ts';
import { place } from './place.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: 'var(--accent)' },
  { tag: tags.keyword, color: 'var(--word)' },
  { tag: [tags.string, tags.number], color: 'var(--unaware)' },
]);

/** Marks a change that came from outside the editor. */
const fromOutside = Annotation.define<true>();

/** The editor works without a byte order mark and with plain line feeds. */
function undress(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

function dressLike(model: string, text: string): string {
  const mark = model.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (model.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}

function offsetOf(document: Text, line: number, column: number): number {
  const { from, to } = document.line(Math.max(1, Math.min(document.lines, line)));
  return Math.min(to, from + column - 1);
}

function markOf({ line, column, severity, message, hint }: Diagnostic, document: Text): Mark {
  const from = offsetOf(document, line, column);
  const [word = ''] = /^[^\s,:\]})]*/.exec(document.sliceString(from, from + 80)) ?? [];
  return { from, to: from + word.length, severity, message: hint ? `${message} ${hint}` : message };
}

function createView(path: string, parent: Element, onSave: () => void): EditorView {
  const save = (): boolean => {
    onSave();
    return true;
  };
  return new EditorView({
    parent,
    doc: undress(textOf(path) ?? ''),
    extensions: [
      keymap.of([{ key: 'Mod-s', run: save }, indentWithTab]),
      basicSetup,
      EditorView.lineWrapping,
      isMdsl(path) ? mdsl : yaml(),
      syntaxHighlighting(COLOURS),
      autocompletion({ override: [completionFor(path)], icons: false }),
      EditorView.contentAttributes.of({ 'aria-label': `Text of ${path}` }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
        setDraft(path, dressLike(textOf(path) ?? '', state.doc.toString()));
      }),
    ],
  });
}

/** Give it a `key` of the path: it shows one file for its whole life. */
export function CodeView({ path, onSave }: { path: string; onSave(): void }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  useLayoutEffect(() => {
    view.current = createView(path, parent.current as Element, onSave);
    return () => view.current?.destroy();
  }, []);

  useSignalEffect(() => {
    const insert = undress(textOf(path) ?? '');
    const editor = view.current;
    if (!editor || editor.state.doc.toString() === insert) return;
    const selection = { anchor: Math.min(insert.length, editor.state.selection.main.head) };
    const changes = { from: 0, to: editor.state.doc.length, insert };
    editor.dispatch({ changes, selection, annotations: fromOutside.of(true) });
  });

  useSignalEffect(() => {
    const faults = build.value?.diagnostics.filter(({ file }) => file === path) ?? [];
    const editor = view.current;
    editor?.dispatch(
      setDiagnostics(
        editor.state,
        faults.map((each) => markOf(each, editor.state.doc)),
      ),
    );
  });

  useSignalEffect(() => {
    const { path: wanted, line, column = 1 } = place.value ?? {};
    const editor = view.current;
    if (!editor || wanted !== path || line === undefined) return;
    const anchor = offsetOf(editor.state.doc, line, column);
    editor.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    editor.focus();
  });

  return <div ref={parent} class="code" />;
}
