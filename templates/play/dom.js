// Building elements. Strings only ever become text nodes, never markup.

/** @param {string} text */
const typeset = (text) =>
  text
    .replace(/ ([;!?»])/g, "\u202f$1")
    .replace(/« /g, "«\u202f")
    .replace(/ :/g, "\u00a0:")
    .replace(/n° /g, "n°\u00a0")
    .replace(/'/g, "’");

/** @type {(parent: Element, ...children: Child[]) => void} */
const fill = (parent, ...children) =>
  parent.replaceChildren(...children.flatMap((child) => (child ? [typeof child === "string" ? typeset(child) : child] : [])));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, name === "aria-label" ? typeset(value) : value);
  }
  fill(made, ...children);
  return made;
}

/** @type {(label: Child, action: () => void, attributes?: Record<string, string>) => HTMLButtonElement} */
const button = (label, action, attributes = {}) => {
  const made = element("button", { type: "button", ...attributes }, label);
  made.onclick = action;
  return made;
};

/** @type {(...children: Child[]) => HTMLElement} */
const tools = (...children) => element("div", { class: "toolbar" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
const labelled = (...children) => element("label", {}, ...children);

/** A paragraph whose changes screen readers announce. */
const statusLine = () => element("p", { role: "status" });

/** @type {(options: string[][]) => HTMLSelectElement} Each option is a value and its text. */
const menu = (options) => element("select", {}, ...options.map(([value, text]) => element("option", { value }, text)));

/** @type {(legend: string, name: string, labels: string[]) => [HTMLElement, HTMLInputElement[]]} */
const radios = (legend, name, labels) => {
  const inputs = labels.map(() => element("input", { type: "radio", name }));
  const choices = inputs.map((input, index) => labelled(input, labels[index]));
  return [element("fieldset", {}, element("legend", {}, legend), ...choices), inputs];
};

const numberField = () => element("input", { type: "text", inputmode: "numeric", size: "9", autocomplete: "off" });

/** @type {(field: HTMLInputElement | HTMLSelectElement) => number} NaN unless it holds a whole number. */
const numberIn = (field) => {
  // A space may part thousands; « 1 2 » is not 12.
  const digits = field.value.trim().replace(/\s+(?=(\d{3})+\b)/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
};

/** @type {(script: Element) => any} */
const jsonIn = (script) => JSON.parse(script.textContent ?? "");

/**
 * The data that a published script hands over. Pages that need any are one folder down.
 * @type {(path: string) => Promise<any>}
 */
const loadData = (path) =>
  new Promise((resolve, reject) => {
    const script = element("script", { src: `../${path}` });
    script.onload = () => resolve(Reflect.get(script, "data"));
    script.onerror = reject;
    document.head.append(script);
  });
