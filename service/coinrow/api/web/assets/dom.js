export const byId = (id) => document.getElementById(id);

/** Make an element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Hand the element's CSS some custom properties. */
export function styled(target, properties) {
  for (const [name, value] of Object.entries(properties)) target.style.setProperty(`--${name}`, value);
  return target;
}
