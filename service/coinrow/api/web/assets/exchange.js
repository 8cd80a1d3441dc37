// The panel that shows the last request, as a curl command, and its reply.
import { traffic } from "./api.js";
import { byId } from "./dom.js";

const shellQuote = (text) => `'${`${text}`.replaceAll("'", "'\\''")}'`;

function oneFieldALine(reply) {
  const oneLine = (value) => JSON.stringify(value, null, 1).replace(/\n\s*/g, " ");
  const lines = Object.entries(reply ?? {}).map(([name, value]) => `  "${name}": ${oneLine(value)}`);
  return `{\n${lines.join(",\n")}\n}`;
}

traffic.addEventListener("exchange", ({ detail: { url, body, status, reply } }) => {
  const data = body ? ` -H 'Content-Type: application/json' \\\n  -d ${shellQuote(body)}` : "";
  byId("request").textContent = `curl ${shellQuote(url)}${data}`;
  byId("reply").textContent = `${status}\n${oneFieldALine(reply)}`;
  byId("copy").textContent = "Copy as curl";
});

byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(byId("request").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP.
    getSelection().selectAllChildren(byId("request"));
    byId("copy").textContent = "Selected: now copy it";
  }
};
