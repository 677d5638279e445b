// Describing elements, and changing the page's own to match. Text only ever becomes text nodes.

/**
 * @typedef {{tag: string, attributes: Attributes, children: Child[]}} Sketch
 * @typedef {Sketch | string} Child
 * @typedef {Record<string, unknown>} Attributes  `.name` sets a property, and `--name` a CSS variable.
 */

/** @type {WeakMap<Element, Attributes>} */
const given = new WeakMap();

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Child | false | null)} children  Those that are false, null or empty are left out.
 * @returns {Sketch}
 */
export function h(tag, attributes, ...children) {
  return { tag, attributes, children: /** @type {Child[]} */ (children.filter(Boolean)) };
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Elements are changed in place where they can be, so that they keep the focus, and a press that has begun.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  children.forEach((child, index) => {
    let node = parent.childNodes[index];
    const name = typeof child === "string" ? "#text" : child.tag.toUpperCase();
    if (node?.nodeName !== name) {
      const fresh = typeof child === "string" ? document.createTextNode("") : document.createElement(child.tag);
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
      node = fresh;
    }
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.textContent !== child) node.textContent = child;
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {HTMLElement} element
 * @param {Sketch} sketch
 */
function update(element, { tag, attributes, children }) {
  const before = given.get(element) ?? {};
  // What is being typed or slid is ahead of the server's copy.
  const isInUse = element === document.activeElement && before["data-target"] === attributes["data-target"];
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name === ".value") {
      if (!isInUse || (attributes.type === "range" && !element.matches(":active")))
        Reflect.set(element, "value", value);
    } else if (value !== before[name]) {
      set(element, name, value);
    }
  }
  given.set(element, attributes);
  if (!tag.includes("-")) patch(element, children); // A custom element has children of its own.
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  const isAbsent = value === undefined || value === null || value === false || value === "";
  if (name.startsWith(".")) Reflect.set(element, name.slice(1), value);
  else if (name.startsWith("--")) element.style.setProperty(name, isAbsent ? null : String(value));
  else if (isAbsent) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
