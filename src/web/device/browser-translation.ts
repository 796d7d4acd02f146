// A browser that translates a page swaps its text nodes for <font> elements, and Preact goes on
// writing to the nodes that it made. So those go back in place, emptied. When an element's content
// next changes, its translation gives way to them, and the browser translates the new words.

/** For each translated element, the text nodes that Preact made, and their words. */
const originals = new WeakMap<Node, Map<Text, string>>();

/** The page has no <font> of its own. */
const isTranslation = (node: Node): boolean => node.nodeName === "FONT";
const textsIn = (nodes: NodeList): Text[] => [...nodes].filter((node) => node instanceof Text);

function keepInPlace({ target, removedNodes, nextSibling }: MutationRecord): void {
  const kept = originals.get(target) ?? new Map<Text, string>();
  originals.set(target, kept);
  for (const text of textsIn(removedNodes)) {
    if (text.isConnected || !text.data) continue;
    kept.set(text, text.data);
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function dropTranslation(element: Node): void {
  const kept = originals.get(element);
  if (!kept) return;
  originals.delete(element);
  for (const [text, words] of kept) text.data = words;
  for (const font of [...element.childNodes].filter(isTranslation)) {
    font.replaceWith(...[...kept.keys()].filter((text) => font.contains(text)));
  }
}

/** On "Show original" the browser may bring copies of the words, which would then stand twice. */
function dropCopies({ target, addedNodes }: MutationRecord): void {
  const kept = originals.get(target);
  for (const text of textsIn(addedNodes)) if (kept && !kept.has(text)) text.remove();
}

function follow(changes: MutationRecord[]): void {
  const touchedBy = (side: "addedNodes" | "removedNodes"): Set<Node> =>
    new Set(changes.flatMap((each) => ([...each[side]].some(isTranslation) ? each.target : [])));
  const [translated, reverted] = [touchedBy("addedNodes"), touchedBy("removedNodes")];
  const changed = new Set<Node>();
  // Last first, so that each node finds the neighbour that it had.
  for (const change of changes.toReversed()) {
    const { target } = change;
    if (translated.has(target)) keepInPlace(change);
    else if (target instanceof Text && target.parentNode) {
      originals.get(target.parentNode)?.delete(target);
      changed.add(target.parentNode);
    } else {
      if (reverted.has(target)) dropCopies(change);
      changed.add(target);
    }
  }
  for (const element of changed) if (!translated.has(element)) dropTranslation(element);
}

/** Keeps the text under `root` up to date while the browser translates it. */
export function followTranslation(root: Element): void {
  const observer = new MutationObserver((changes) => {
    follow(changes);
    // What was just done here is no news.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
