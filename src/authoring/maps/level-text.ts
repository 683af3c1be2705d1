import { Document, isMap, isScalar, visit } from 'yaml';
import type { WrittenLevel } from '../../model/written/level.ts';

const NOTICE = 'Written by `pengawal import`. Importing again replaces this file.';

/** A level file as a person would lay it out: one line for each wall, guard and so on. */
export function levelText(level: WrittenLevel, format: 'yaml' | 'json'): string {
  if (format === 'json') {
    const fields = Object.entries({ description: NOTICE, ...level }).map(([key, value]) => {
      const isList = Array.isArray(value) && typeof value[0] === 'object';
      const text = isList
        ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
        : JSON.stringify(value);
      return `  "${key}": ${text}`;
    });
    return `{\n${fields.join(',\n')}\n}\n`;
  }

  const document = new Document(level, { aliasDuplicateObjects: false });
  document.commentBefore = ` ${NOTICE}`;
  visit(document, {
    Collection(_, node) {
      node.flow = isMap(node) ? node !== document.contents : isScalar(node.items[0]);
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
