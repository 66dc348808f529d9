// Screens describe their markup with `h`, and `patch` changes only what differs. A button therefore stays the same
// element while a finger is on it, and text can never become markup.

/** @typedef {Record<string, any>} Props */
/** @typedef {View | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

class View {
  /** @param {string} tag @param {Props} props @param {Child[]} children */
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
  }
}

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/** @param {string} selector A tag with classes: `p.hint`. @param {Props | Child} [first] @param {Child[]} rest */
export function h(selector, first, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = first?.constructor === Object;
  /** @type {Props} */
  const props = hasProps ? { .../** @type {Props} */ (first) } : {};
  props.class = (props.class ? classes.concat(props.class).filter(Boolean) : classes).join(" ") || undefined;
  return new View(tag, props, hasProps ? rest : [/** @type {Child} */ (first), ...rest]);
}

/** @param {Element} parent @param {Child} children */
export function patch(parent, children) {
  for (let rest = place(parent, parent.firstChild, children); rest?.parentNode; ) parent.lastChild?.remove();
}

/** Puts `view` where `old` is, and gives the node after it. @param {Element} parent @param {ChildNode | null} old @param {Child} view @returns {ChildNode | null} */
function place(parent, old, view) {
  if (Array.isArray(view))
    return view.reduce((/** @type {ChildNode | null} */ at, child) => place(parent, at, child), old);
  // A child that is left out holds its place as empty text, so that its siblings are not rebuilt.
  const node = view instanceof View ? element(parent, old, view) : text(old, view || view === 0 ? `${view}` : "");
  if (!old) parent.append(node);
  else if (node !== old) old.replaceWith(node);
  return old && node.nextSibling;
}

/** Resolves once what has been drawn is on the screen, so that slower work does not hold it up. @returns {Promise<void>} */
export const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A tab that is out of sight has no frames.
    setTimeout(resolve, document.hidden ? 0 : 100);
  });

/** @param {Node | null} old @param {string} data */
function text(old, data) {
  if (!(old instanceof Text)) return new Text(data);
  if (old.data !== data) old.data = data;
  return old;
}

/** @param {Element} parent @param {Node | null} old @param {View} view */
function element(parent, old, view) {
  const before = old && shown.get(old);
  if (old && before === view) return old;
  const same = before?.tag === view.tag && before.props.key === view.props.key;
  const space = view.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  /** @type {Element & Props} */
  const node = same ? /** @type {Element} */ (old) : document.createElementNS(space, view.tag);
  const had = same ? before.props : {};
  patch(node, view.children);
  for (const name of Object.keys({ ...had, ...view.props })) {
    const value = view.props[name];
    if (name.startsWith("on")) node[name] = value ?? null;
    else if (name === "checked" || (name === "value" && view.tag !== "option")) {
      if (node[name] !== value) node[name] = value ?? "";
    } else if (name !== "key" && value !== had[name]) {
      if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
      else node.setAttribute(name, value);
    }
  }
  shown.set(node, view);
  return node;
}
