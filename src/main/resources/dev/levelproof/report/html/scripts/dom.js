// Building blocks. Children are appended as nodes or as text, never parsed, so a title cannot become markup.

const byId = (id) => document.getElementById(id);

/** An attribute whose name starts with "on" is a listener. Null or false attributes and children are left out. */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) element.append(child);
  }
  return element;
}

const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const icon = (name) =>
  svg("svg", { class: `icon ${name}`, "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

const card = (title, ...children) =>
  html("article", { class: "card" }, html("div", { class: "heading" }, html("h2", {}, title)), children);

/** Sets where the next Tab starts from, without scrolling. */
const moveFocus = (element) => element.focus({ preventScroll: true });

const number = new Intl.NumberFormat("en-US").format;

const count = (amount, noun, plural = `${noun}s`) => `${number(amount)} ${amount === 1 ? noun : plural}`;

const listOf = (items) => new Intl.ListFormat("en-GB").format(items);

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

const range = (length) => Array.from({ length }, (_, i) => i);

/** A task for results that arrive late: `isCurrent` turns false once the task has been started again. */
function latestOnly(task) {
  let started = 0;
  return (...args) => {
    const turn = ++started;
    return task(() => turn === started, ...args);
  };
}

const iconButton = (name, label, onclick) => html("button", { "aria-label": label, title: label, onclick }, icon(name));

function copyButton(label, text) {
  const caption = html("span", {}, label);
  async function onclick() {
    caption.textContent = (await copy(text())) ? "Copied" : "Not allowed to copy";
    setTimeout(() => (caption.textContent = label), 1500);
  }
  return html("button", { class: "small", onclick }, icon("copy"), caption);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard API is missing where a CI server shows the report over plain HTTP.
    const focus = document.activeElement;
    const field = document.body.appendChild(html("textarea", { class: "offscreen" }, text));
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    moveFocus(focus);
    return copied;
  }
}
