type Attributes = Record<string, string | number | undefined>;

function escaped(text: string): string {
  return text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\p{Cc}/gu, ' ');
}

/** `children` are elements already. Anyone's own words go through `label`. */
export function element(name: string, attributes: Attributes, children: string[] = []): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}>${children.join('\n')}</${name}>`;
}

export function label(words: string, attributes: Attributes): string {
  return element('text', attributes, [escaped(words)]);
}
