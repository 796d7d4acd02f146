/** A text's width in Latin letters, where a Japanese letter counts as two. */
export function widthOf(text: string): number {
  return text.replace(/[\u3000-\u9fff]/g, "..").length;
}
