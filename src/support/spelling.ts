/** `topK`, `TopK` and `top_k` are all "top k". */
export function wordsOf(name: string): string {
  return name
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase();
}

export function snakeCase(name: string): string {
  return wordsOf(name).replaceAll(' ', '_');
}

export function camelCase(name: string): string {
  return wordsOf(name).replace(/ (.)/gu, (_, first: string) => first.toUpperCase());
}

export function pascalCase(name: string): string {
  return camelCase(name).replace(/^./u, (first) => first.toUpperCase());
}
