// Filters the reviews that review_browser.py put into the page. Users' text is only ever set as text, never as HTML.
"use strict";
const PAGE = 20, REASONS = 10;
const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const form = document.querySelector(".filters"), fields = form.elements;
const reviews = data.reviews.map(([row, text, rating, date, period, group, odd, lines]) => ({
  row, text, rating, date, period, group, odd,
  opinions: lines.map(([theme, part, verdict, sure, ...edges]) => (
    {theme, part: data.subThemes[part], verdict, sure, aspect: edges.slice(0, 2), words: edges.slice(2)}
  )),
}));
let found = [], reason = "";

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), {textContent: text, className});
}

function fill(select, choices) {
  const chosen = select.value;
  select.replaceChildren(new Option("All", ""), ...choices.map(([value, name]) => new Option(name, value)));
  select.value = choices.some(([value]) => String(value) === chosen) ? chosen : "";
  select.parentElement.hidden = !choices.length;
}

function commonest(pairs) { // of [name, row], counting each row once
  const rows = new Map();
  for (const [name, row] of pairs) if (name) rows.set(name, (rows.get(name) ?? new Set()).add(row));
  return [...rows].map(([name, own]) => [name, own.size]).sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

function letters(review) { // offsets count code points, as Python does
  return /[\ud800-\udbff]/.test(review.text) ? Array.from(review.text) : review.text;
}

function cut(text, [start, end]) {
  return typeof text === "string" ? text.slice(start, end) : text.slice(start, end).join("");
}

function reasonOf(review, opinion) {
  return opinion.reason ??= [opinion.aspect, opinion.words]
    .map(span => cut(letters(review), span).toLowerCase().replace(/\s+/g, " ").trim()).filter(Boolean).join(": ");
}

function marked(review, opinions) {
  const text = letters(review), quote = element("p");
  const edges = [...new Set([0, text.length, ...opinions.flatMap(each => [...each.aspect, ...each.words])])];
  edges.sort((a, b) => a - b).slice(1).forEach((end, at) => {
    const start = edges[at], covering = key => opinions.find(each => each[key][0] <= start && end <= each[key][1]);
    const aspect = covering("aspect"), words = covering("words") ?? (aspect?.words[1] ? undefined : aspect);
    let part = aspect ? element("b", cut(text, [start, end])) : cut(text, [start, end]);
    if (words) {
      const mark = element("mark", "", {positive: "praise", negative: "complaint"}[data.polarities[words.verdict]] ?? "");
      mark.append(part);
      part = mark;
    }
    quote.append(part);
  });
  return quote;
}

function showMore() {
  const list = byId("texts"), shown = list.children.length;
  for (const {review, opinions} of found.slice(shown, shown + PAGE)) {
    const verdicts = opinions.map(each => [data.themes[each.theme], data.classes[each.verdict]].filter(Boolean).join(": "));
    const rating = review.rating === null ? "" : `${review.rating} of ${data.scale}`;
    const sure = opinions.length === 1 ? `${opinions[0].sure}% sure` : "";
    const facts = [`Row ${review.row}`, rating, review.date, data.groups[review.group], ...new Set(verdicts), sure];
    const item = element("li");
    item.append(marked(review, opinions), element("small", facts.filter(Boolean).join(" · ")));
    list.append(item);
  }
  byId("more").hidden = list.children.length >= found.length;
}

function showReasons() {
  const all = found.flatMap(({review, opinions}) => opinions.map(each => [reasonOf(review, each), review.row]));
  const buttons = commonest(all).slice(0, REASONS).map(([name, count]) => {
    const button = element("button", `${name.slice(0, 80)} (${count.toLocaleString("en")})`);
    button.setAttribute("aria-pressed", name === reason);
    button.addEventListener("click", () => {
      reason = name === reason ? "" : name;
      update();
      [...byId("reasons").children].find(each => each.textContent === button.textContent)?.focus();
    });
    return button;
  });
  byId("reasons").replaceChildren(...(buttons.length ? [element("b", "Commonest reasons: "), ...buttons] : []));
}

function update() {
  const is = (name, value) => fields[name].value === "" || fields[name].value === String(value);
  const [, labels] = data.verdicts[fields.verdict.value] ?? ["All", data.classes];
  const fits = each => is("theme", each.theme) && is("part", each.part) && labels.includes(data.classes[each.verdict]);
  const words = fields.search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = ["theme", "part", "verdict"].some(name => fields[name].value);
  found = reviews
    .filter(each => is("period", each.period) && is("group", each.group) && is("rating", each.rating))
    .filter(each => (each.odd || !fields.odd.checked) && words.every(word => each.text.toLowerCase().includes(word)))
    .map(review => ({review, opinions: review.opinions.filter(fits)}))
    .filter(each => each.opinions.length || !narrowed);
  showReasons();
  if (reason) found = found.filter(({review, opinions}) => opinions.some(each => reasonOf(review, each) === reason));
  const sureness = each => each.opinions.map(opinion => opinion.sure);
  const order = {
    "": each => -Math.max(0, ...sureness(each)),
    doubt: each => Math.min(101, ...sureness(each)),
    new: each => -(Date.parse(each.review.date) || 0),
    file: each => each.review.row,
  }[fields.order.value];
  found = found.map(each => [order(each), each]).sort((a, b) => a[0] - b[0]).map(([, each]) => each);
  const chosen = [...form.querySelectorAll("select:not([name=order])")].filter(select => select.value);
  const names = [...chosen.map(select => select.selectedOptions[0].text), ...words, reason].filter(Boolean);
  const count = `${found.length.toLocaleString("en")} review${found.length === 1 ? "" : "s"}`;
  const sample = reviews.length < data.total ? " in the sample" : "";
  byId("matches").replaceChildren(element("b", count + sample), names.length ? `: ${names.join(" · ")}` : "");
  byId("texts").replaceChildren();
  showMore();
}

function fillParts() {
  const own = review => review.opinions.filter(each => String(each.theme) === fields.theme.value);
  const parts = commonest(reviews.flatMap(review => own(review).map(each => [each.part, review.row])));
  fill(fields.part, parts.map(([name]) => [name, name]));
}

function choose(wanted) {
  reason = wanted.reason ?? "";
  fields.search.value = "";
  fields.odd.checked = Boolean(wanted.odd);
  for (const name of ["theme", "verdict", "rating", "period", "group", "order"]) fields[name].value = wanted[name] ?? "";
  fillParts();
  fields.part.value = wanted.part ?? "";
  update();
}

const verdictNames = data.verdicts.map(([name]) => name);
for (const [name, list] of Object.entries({theme: data.themes, verdict: verdictNames, period: data.periods, group: data.groups})) {
  fill(fields[name], [...list.entries()]);
}
const ratings = [...new Set(reviews.map(each => each.rating))].filter(each => each !== null).sort((a, b) => a - b);
fill(fields.rating, ratings.map(each => [each, `${each} of ${data.scale}`]));
form.addEventListener("submit", event => event.preventDefault());
form.addEventListener("reset", event => {
  event.preventDefault();
  choose({});
});
form.addEventListener("input", event => {
  if (event.target === fields.theme) fillParts();
  if (event.target !== fields.order) reason = "";
  update();
});
byId("more").addEventListener("click", showMore);
document.addEventListener("click", event => {
  const link = event.target.closest('a[href="#reviews"]');
  if (link) choose(link.dataset); // the browser then moves there, and Back returns
});
byId("reviews").hidden = false;
choose({});
