// Formats every Lua file in git with StyLua, or with --check, lists those that it would change.
// This build of StyLua is used because it reads Lua 5.4, which the sandbox is written in.
const { execFileSync } = require("node:child_process");
const { readFileSync, writeFileSync } = require("node:fs");
const stylua = require("@johnnymorganz/stylua");

const files = execFileSync("git", ["ls-files", "-z", "*.lua"], { encoding: "utf8" }).split("\0").filter(Boolean);
for (const file of files) {
  const config = stylua.Config.new();
  config.syntax = stylua.LuaVersion.Lua54;
  const source = readFileSync(file, "utf8");
  const formatted = stylua.formatCode(source, config, undefined, stylua.OutputVerification.None);
  if (formatted !== source && process.argv.includes("--check")) {
    console.error(`${file}: not formatted. Run: node .ci/lua/format.cjs`);
    process.exitCode = 1;
  } else if (formatted !== source) {
    writeFileSync(file, formatted);
  }
}
