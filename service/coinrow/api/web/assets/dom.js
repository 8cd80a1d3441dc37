export const byId = (id) => document.getElementById(id);

/** Make an element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Show a message, or hide the box when there is none. */
export function showProblem(message = "") {
  const box = byId("problem");
  box.hidden = !message;
  box.querySelector("p").textContent = message;
  if (message) box.scrollIntoView({ block: "nearest" });
}
