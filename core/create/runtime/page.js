// What the browser's half of the runtime shares: finding elements, and writing mathematics into them.
const one = (id) => document.getElementById(id), all = (selector) => [...document.querySelectorAll(selector)];
const local = (label) => ((1.5).toLocaleString(navigator.language).includes(",") ? label.replace(/(\d)\.(?=\d)/g, "$1,") : label);
const make = (tag, className, ...children) => {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
};
function write(element, label) {
  if (element.shown === label) return;
  element.shown = label;
  // A short unit stays on the same line as its number.
  element.replaceChildren(...local(label).replace(/(\d) (?=[a-zA-Z]{1,2}\b)/g, "$1\u00a0").split(/(?<![\d.,/])(\d+\/\d+)(?![\d/]|[.,]\d)/).map((part, i) => {
    const [top, bottom] = part.split("/");
    return i % 2 ? make("span", "stack", make("span", "", top), make("span", "unseen", "/"), make("span", "", bottom)) : part;
  }));
}

function mount(program) {
  const item = JSON.parse(one("item").textContent), model = machine(item, program);
  all("[data-words]").forEach((element) => write(element, element.textContent));
  const lesson = steps(item, model, () => picture.draw()), picture = board(item, model, lesson);
  lesson.begin();
}
