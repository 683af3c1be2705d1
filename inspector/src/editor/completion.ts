import type {
  CompletionContext,
  CompletionResult,
  CompletionSource,
} from '@codemirror/autocomplete';
import { computed } from '@preact/signals';
import { glossaryOf } from '../../../src/authoring/editor/glossary.ts';
import { editorSchemas } from '../../../src/authoring/editor/schemas.ts';
import { isMdsl, kindOf } from '../../../src/authoring/file-kinds.ts';
import type { Pack } from '../../../src/model/pack.ts';
import { build } from '../project/subject.ts';
import { pack } from '../state.ts';
import { suggestionsAfter } from './mdsl.ts';
import { suggestionsBetween } from './schema-paths.ts';

/** A half-typed file does not compile, so names come from the pack that is running. */
const known = computed((): Pack | undefined => pack.value ?? build.value?.pack);
const schemas = computed(() => editorSchemas(known.value));

export function completionFor(path: string): CompletionSource {
  return (context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(/\$?(\w[\w-]*)?/);
    if (!word || (word.text === '' && !context.explicit)) return null;
    const before = context.state.sliceDoc(0, word.from);
    const after = context.state.sliceDoc(word.to).replace(/^[\w-]+/, '');
    const suggestions = isMdsl(path)
      ? suggestionsAfter(before, glossaryOf(known.value))
      : suggestionsBetween(before, after, schemas.value[kindOf(path) ?? 'scenario']);
    const needsColon = !/^"?\s*:/.test(after);
    return {
      from: word.from,
      validFor: /^[\w$-]*$/,
      options: suggestions.map(({ name, description, isKey }) => ({
        label: name,
        info: description,
        apply: isKey && needsColon ? `${name}: ` : name,
      })),
    };
  };
}
