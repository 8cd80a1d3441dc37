// Builds js/ into one file and its types. `make js` runs it, and the results are committed.
import typescript from "@rollup/plugin-typescript";
import { env } from "node:process";
import { dts } from "rollup-plugin-dts";

const input = "js/index.ts";
const root = env.BUILD_INTO ?? ".";
const assets = `${root}/service/coinrow/api/web/assets`;
const banner = `\
// coinrow: the game of coins in a row, its opponents and its coach, for a browser or Node.
// This file is built by \`make js\` from the TypeScript in js/, which is the source to read.
`;

export default [
  {
    input,
    plugins: [typescript({ include: "js/*.ts", noEmitOnError: true, removeComments: true })],
    output: [
      { file: `${assets}/coinrow.js`, banner },
      { file: `${root}/examples/coinrow.js`, banner }, // a copy, as Windows and zips break links
    ],
  },
  { input, plugins: [dts()], output: { file: `${assets}/coinrow.d.ts`, banner } },
];
