// Filters the reviews that review_browser.py put into the page. Users' text is only ever set as text, never as HTML.
// The address holds the whole view: controls and links change the address, and the list is drawn from it.
"use strict";
const PAGE = 20, REASONS = 10, VIEW = "#reviews?";
const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const form = document.querySelector(".filters"), fields = form.elements;
const reviews = data.reviews.map(([row, text, rating, date, period, group, among, lines]) => {
  const letters = /[\ud800-\udbff]/.test(text) && Array.from(text); // Python counts an emoji once, and we count it twice
  const place = at => letters ? letters.slice(0, at).join("").length : at;
  const opinions = lines.map(([theme, part, verdict, sure, reason, ...edges]) => ({
    theme: data.themes[theme], part: data.subThemes[part], label: data.classes[verdict], polarity: data.polarities[verdict],
    sure, reason: data.reasons[reason], aspect: edges.slice(0, 2).map(place), words: edges.slice(2).map(place),
  }));
  const only = among.map(at => data.selections[at]);
  return {row, text, rating, date, period: data.periods[period], group: data.groups[group], only, opinions};
});
let view = {}, found = [], terms = [], isTyping = false;

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), {textContent: text, className});
}

function commonest(pairs) { // of [name, row], counting each row once
  const rows = new Map();
  for (const [name, row] of pairs) if (name) rows.set(name, (rows.get(name) ?? new Set()).add(row));
  return [...rows].map(([name, own]) => [name, own.size]).sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

function searchTerms(typed) { // whole words with their plurals, "phrases", and beginnings such as refund*
  const letter = "[\\p{L}\\p{N}]", spaced = /[\p{L}\p{N}](?<![\u0e00-\u0eff\u3040-\ud7af])/u;
  return [...typed.matchAll(/["“”„]([^"“”„]+)["“”]?|[^\s"“”„]+/g)].map(([word, phrase]) => (phrase ?? word).trim())
    .filter(term => /[^*]/.test(term)).map(term => {
      const words = term.replace(/\*$/, "").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
        .replace(/['‘’´`]/g, "(?:['‘’´`]|&#39;)").replace(/\s+/g, "\\s+");
      const start = spaced.test(term[0]) ? `(?<!${letter})` : "";
      const end = term.endsWith("*") ? `${letter}*` : spaced.test(term.at(-1)) ? `(?:s|(?<=[sxho])es)?(?!${letter})` : "";
      return new RegExp(start + words + end, "giu");
    });
}

function marked(review, opinions) {
  const text = review.text, quote = element("p");
  const hits = terms.flatMap(term => [...text.matchAll(term)].map(hit => [hit.index, hit.index + hit[0].length]));
  const edges = [...new Set([0, text.length, ...hits.flat(), ...opinions.flatMap(each => [...each.aspect, ...each.words])])];
  edges.sort((a, b) => a - b).slice(1).forEach((end, at) => {
    const start = edges[at], covers = span => span[0] <= start && end <= span[1];
    const aspect = opinions.find(each => covers(each.aspect));
    const words = opinions.find(each => covers(each.words)) ?? (aspect?.words[1] ? undefined : aspect);
    const colour = {positive: "praise", negative: "complaint"}[words?.polarity] ?? "";
    let part = text.slice(start, end);
    for (const wrapper of [hits.some(covers) && element("span", "", "hit"), aspect && element("b"), words && element("mark", "", colour)]) {
      if (wrapper) wrapper.append(part);
      part = wrapper || part;
    }
    quote.append(part);
  });
  return quote;
}

function verdictsOf(opinions) {
  return [...new Set(opinions.map(each => [each.theme, each.label].filter(Boolean).join(": ")))];
}

function showMore() {
  const list = byId("texts"), shown = list.children.length;
  for (const {review, opinions} of found.slice(shown, shown + PAGE)) {
    const rating = review.rating === null ? "" : `${review.rating} of ${data.scale}`;
    const sure = opinions.length === 1 ? `${opinions[0].sure}% sure` : "";
    const facts = [`Row ${review.row}`, rating, review.date, review.group, ...verdictsOf(opinions), sure];
    const item = Object.assign(element("li"), {tabIndex: -1});
    item.append(marked(review, opinions), element("small", facts.filter(Boolean).join(" · ")));
    list.append(item);
  }
  byId("more").hidden = list.children.length >= found.length;
  byId("shown").textContent = byId("more").hidden ? "" : `These are the first ${list.children.length}.`;
  return list.children[shown];
}

function showReasons() { // the chosen one stays, even if the other filters leave it no review
  const counts = commonest(found.flatMap(({review, opinions}) => opinions.map(each => [each.reason, review.row])));
  const shown = new Map(counts.slice(0, REASONS));
  if (view.reason) shown.set(view.reason, new Map(counts).get(view.reason) ?? 0);
  const buttons = [...shown].map(([name, count]) => {
    const button = element("button", `${name.slice(0, 80)} (${count.toLocaleString("en")})`);
    button.setAttribute("aria-pressed", name === view.reason);
    button.addEventListener("click", () => {
      go({...view, reason: name === view.reason ? "" : name});
      [...byId("reasons").children].find(each => each.textContent === button.textContent)?.focus();
    });
    return button;
  });
  byId("reasons").replaceChildren(...(buttons.length ? [element("b", "Commonest reasons: "), ...buttons] : []));
}

function fill(name, all, held, label = choice => choice) { // with the choices that hold a review, and the chosen one
  const present = new Set(held), choices = all.filter(each => present.has(each)).map(String);
  const shown = new Set([...choices, view[name]].filter(Boolean));
  fields[name].replaceChildren(new Option("All", ""), ...[...shown].map(each => new Option(label(each), each)));
  fields[name].parentElement.hidden = !shown.size;
}

function showControls() {
  const opinions = reviews.flatMap(each => each.opinions), labels = new Set(opinions.map(each => each.label));
  const verdicts = data.verdicts.filter(([, own]) => own.some(label => labels.has(label))).map(([name]) => name);
  const ratings = [...new Set(reviews.map(each => each.rating))].filter(each => each !== null).sort((a, b) => a - b);
  fill("theme", data.themes, opinions.map(each => each.theme));
  fill("part", data.subThemes, opinions.filter(each => view.theme && each.theme === view.theme).map(each => each.part));
  fill("verdict", verdicts, verdicts);
  fill("rating", ratings, ratings, rating => `${rating} of ${data.scale}`);
  fill("period", data.periods, reviews.map(each => each.period));
  fill("group", data.groups, reviews.map(each => each.group));
  fill("only", data.selections, reviews.flatMap(each => each.only));
  for (const field of fields) if (field.name && field.value !== (view[field.name] ?? "")) field.value = view[field.name] ?? "";
}

function show() {
  view = Object.fromEntries(new URLSearchParams(location.hash.startsWith(VIEW) ? location.hash.slice(VIEW.length) : ""));
  terms = searchTerms(view.search ?? "");
  const is = (name, value) => !view[name] || view[name] === String(value);
  const labels = view.verdict ? new Map(data.verdicts).get(view.verdict) ?? [] : data.classes;
  const fits = each => is("theme", each.theme) && is("part", each.part) && labels.includes(each.label);
  found = reviews
    .filter(each => is("period", each.period) && is("group", each.group) && is("rating", each.rating))
    .filter(each => (!view.only || each.only.includes(view.only)) && terms.every(term => each.text.search(term) >= 0))
    .map(review => ({review, opinions: review.opinions.filter(fits)}))
    .filter(each => each.opinions.length || !(view.theme || view.part || view.verdict));
  showControls();
  showReasons();
  if (view.reason) found = found.filter(({opinions}) => opinions.some(each => each.reason === view.reason));
  const sureness = each => each.opinions.map(opinion => opinion.sure);
  const order = {
    "": each => -Math.max(0, ...sureness(each)),
    doubt: each => Math.min(101, ...sureness(each)),
    new: each => -(Date.parse(each.review.date) || 0),
    file: each => each.review.row,
  }[fields.order.value];
  found = found.map(each => [order(each), each]).sort((a, b) => a[0] - b[0]).map(([, each]) => each);
  const chosen = [...form.querySelectorAll("select:not([name=order])")].filter(select => select.value);
  const names = [...chosen.map(select => select.selectedOptions[0].text), view.search, view.reason].filter(Boolean);
  const count = `${found.length.toLocaleString("en")} review${found.length === 1 ? "" : "s"}`;
  const sample = reviews.length < data.total ? " in the sample" : "";
  byId("matches").replaceChildren(element("b", count + sample), names.length ? `: ${names.join(" · ")}` : "");
  byId("reviews").closest("section").classList.toggle("on-screen", !names.length); // only a chosen list is printed
  byId("texts").replaceChildren();
  showMore();
}

function go(wanted, typed = false) { // a search makes one step in the history, however many keys it took
  const address = VIEW + new URLSearchParams(Object.entries(wanted).filter(([, value]) => value));
  history[typed && isTyping ? "replaceState" : "pushState"](null, "", address);
  isTyping = typed;
  show();
}

function moveToList() {
  byId("reviews").focus({preventScroll: true});
  byId("reviews").scrollIntoView();
}

function save() { // with an apostrophe wherever a spreadsheet could start a formula, as in predictions.csv
  const cell = value => `"${String(value ?? "")
    .replace(/^(?=[\t\r])|(?:^|(?<=[;|\t\r\n]))(?=(?:[^\S\t\r\n]|")*[-+=@＝＋－＠])/g, "'").replaceAll('"', '""')}"`;
  const rows = found.map(({review, opinions}) => (
    [review.row, review.date, review.rating, review.group, verdictsOf(opinions).join(", "), review.text]
  ));
  const lines = [["row", "date", "rating", "group", "verdicts", "text"], ...rows].map(row => `${row.map(cell)}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], {type: "text/csv"}));
  Object.assign(element("a"), {href, download: reviews.length < data.total ? "reviews-sample.csv" : "reviews.csv"}).click();
}

form.addEventListener("submit", event => event.preventDefault());
form.addEventListener("reset", event => {
  event.preventDefault();
  go({});
});
form.addEventListener("input", ({target}) => {
  const stale = target === fields.theme ? {part: "", reason: ""} : {}; // those belong to the earlier theme
  go({...view, ...stale, [target.name]: target.value}, target === fields.search);
});
byId("more").addEventListener("click", () => showMore().focus());
byId("save").addEventListener("click", save);
document.addEventListener("click", event => {
  const link = event.target.closest(`a[href^="${VIEW}"]`);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(Object.fromEntries(new URLSearchParams(link.hash.slice(VIEW.length))));
  moveToList();
});
addEventListener("popstate", () => {
  isTyping = false;
  show();
});
addEventListener("hashchange", () => location.hash.startsWith(VIEW) && moveToList());
byId("reviews").hidden = false;
show();
if (location.hash.startsWith(VIEW)) moveToList();
