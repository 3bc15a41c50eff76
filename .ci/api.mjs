// Fails if a program could rely on something in one public API that another lacks:
// node api.mjs OLD.json NEW.json [GONE]..., with the two as rustdoc writes them. GONE is an item that was
// removed on purpose, such as Solver::method.
//
// An API is a set of facts, and the new one must hold all the old. What must not grow, such as the
// variants of an exhaustive enum, is a single fact.
import { readFileSync } from "node:fs";

const AUTO_TRAITS = ["Send", "Sync", "Unpin", "UnwindSafe", "RefUnwindSafe"];

function facts(file) {
  const { root, index, paths } = JSON.parse(readFileSync(file));
  const found = new Set();
  const kindOf = (item) => Object.entries(item.inner)[0];
  const itemsOf = (ids) => ids.filter((id) => id in index).map((id) => index[id]);
  const isOpen = (item) => JSON.stringify(item.attrs).includes("non_exhaustive");

  // A type goes by its crate and its name, wherever it is defined and however it was imported.
  const nameOf = (id) => paths[id] && `${paths[id].path[0]}::${paths[id].path.at(-1)}`;
  const text = (value) =>
    JSON.stringify(value, (_, part) =>
      part?.id === undefined ? part : [nameOf(part.id) ?? part.path, part.args]);
  const say = (path, fact, value = "") => found.add(`${path}: ${fact} ${text(value)}`);

  function fields(path, item, kind) {
    const named = kind.plain ?? kind.struct;
    const ids = named?.fields ?? kind.tuple ?? [];
    const isWhole = !isOpen(item) && !named?.has_stripped_fields && !ids.includes(null);
    if (isWhole) say(path, "has just the fields", [Object(kind) === kind || kind, itemsOf(ids).map((it) => it.name)]);
    itemsOf(ids).forEach((field) => visit(`${path}.${field.name}`, field));
  }

  function impl(path, { trait, generics, items, for: type, is_synthetic, is_negative, blanket_impl }) {
    if (is_negative || blanket_impl) return;
    const members = itemsOf(items);
    if (is_synthetic) {
      if (AUTO_TRAITS.includes(trait.path)) say(path, "is", trait.path);
    } else if (trait) {
      const types = members.filter((it) => it.inner.assoc_type).map((it) => [it.name, it.inner]);
      say(path, `implements ${trait.path}`, [trait, type, generics, types.sort()]);
    } else {
      for (const member of members) {
        say(`${path}::${member.name}`, "belongs to", [type, generics]);
        visit(`${path}::${member.name}`, member);
      }
    }
  }

  function contents(path, ids) {
    for (const item of itemsOf(ids)) {
      const { use } = item.inner;
      const target = use ? index[use.id] : item;
      if (use?.is_glob) contents(path, target.inner.module.items);
      else if (!target) say(`${path}::${use.name}`, "exports", nameOf(use.id));
      else if (use || !item.inner.module?.is_stripped) visit(`${path}::${use?.name ?? item.name}`, target);
    }
  }

  function visit(path, item) {
    const [kind, inner] = kindOf(item);
    say(path, `is a ${kind}`, inner.generics);
    itemsOf(inner.impls ?? inner.implementations ?? []).forEach((it) => impl(path, it.inner.impl));
    if (kind === "module") {
      contents(path, inner.items);
    } else if (kind === "struct" || kind === "variant") {
      fields(path, item, inner.kind);
    } else if (kind === "enum") {
      if (!isOpen(item)) say(path, "has just the variants", itemsOf(inner.variants).map((it) => it.name));
      contents(path, inner.variants);
    } else if (kind === "trait") {
      const isRequired = ({ function: method, assoc_type: type, assoc_const: constant }) =>
        !(method?.has_body ?? type?.type ?? constant?.value);
      const required = itemsOf(inner.items).filter((it) => isRequired(it.inner));
      say(path, "requires just", [inner.is_unsafe, inner.bounds, required.map((it) => it.name).sort()]);
      if (inner.is_dyn_compatible) say(path, "is dyn compatible");
      contents(path, inner.items);
    } else if (kind === "function") {
      const { sig, header } = inner;
      say(path, "has the signature", [header.is_unsafe, sig.inputs.map(([, type]) => type), sig.output]);
      if (header.is_const) say(path, "is const");
    } else {
      say(path, "has the type", [inner.type ?? inner, inner.bounds]);
    }
  }

  visit("impartial", index[root]);
  return found;
}

const [before, now] = process.argv.slice(2, 4).map(facts);
const isGone = (fact) => process.argv.slice(4).some((item) => fact.split(": ")[0].endsWith(`::${item}`));
const lost = [...before].filter((fact) => !now.has(fact) && !isGone(fact));
lost.forEach((fact) => console.error(`no longer true: ${fact.slice(0, 160)}`));
console.log(`${before.size - lost.length} of ${before.size} facts of the API still hold, or have an upgrade step`);
process.exitCode = Number(lost.length > 0 || before.size < 1000);
