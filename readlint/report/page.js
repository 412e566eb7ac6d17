// Draws the report from the data that `content.py` writes. Document text only ever becomes text
// nodes: nothing here parses HTML.

const CODE = "\ufffc";
const BINS_PER_BAND = 4;
const FIRST_FILES = 10;
const FIRST_SENTENCES = 20;

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);

for (const file of report.files) {
  file.sentences.forEach((sentence, index) => Object.assign(sentence, { file, index }));
  file.hard = sum(file.sentences, (sentence) => sentence.isHard);
  file.share = file.hard / (file.sentences.length || 1);
  file.ms = sum(file.sentences, (sentence) => sentence.ms);
  file.words = sum(file.sentences, (sentence) => sentence.wordCount);
  file.hardest = file.sentences.toSorted(hardestFirst)[0];
}
const allSentences = report.files.flatMap((file) => file.sentences).sort(hardestFirst);
const hasTimes = allSentences.some((sentence) => sentence.ms > 0);

function hardestFirst(a, b) {
  return b.isHard - a.isHard || b.level - a.level;
}

// Small parts

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Unlike a spread call, this takes any number of nodes. */
function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
  return parent;
}

const number = (value) => value.toLocaleString("en");
const counted = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);
const hardClass = (name, isHard) => (isHard ? `${name} hard` : name);

function duration(ms) {
  const minutes = Math.round(ms / 60000);
  if (ms < 59500) return `${Math.round(ms / 1000)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function facts(parts, ms) {
  return [...parts, ...(hasTimes ? [`about ${duration(ms)} to read`] : [])].join(" · ");
}

function bar(side, share, isHard) {
  const node = element("span", { className: hardClass("fill", isHard) });
  node.style[side] = share ? `max(2px, ${share * 100}%)` : "0";
  return node;
}

function badge(sentence) {
  return element("span", { className: hardClass("badge", sentence.isHard) }, sentence.label);
}

function link(text, file, sentence) {
  const place = new URLSearchParams({ file: file.path });
  if (sentence) place.set("sentence", sentence.index + 1);
  return element("a", { href: `#${place}` }, text);
}

function wordsOf(sentence) {
  // Offsets count code points, as in Python.
  const characters = Array.from(sentence.text);
  const code = sentence.code.values();
  const shown = characters.map((character) => (character === CODE ? code.next().value : character));
  const causes = new Set(sentence.findings.flatMap((finding) => finding.words));
  const stretches = new Set(sentence.findings.flatMap((finding) => finding.stretches));
  const words = sentence.words.map(([start, end, ms], index) => ({
    gap: shown.slice(sentence.words[index - 1]?.[1] ?? 0, start).join(""),
    text: shown.slice(start, end).join(""),
    isCode: characters[start] === CODE,
    marks: `${causes.has(index) ? " cause" : ""}${stretches.has(index) ? " stretch" : ""}`,
    ms,
  }));
  return { words, ending: shown.slice(sentence.words.at(-1)?.[1] ?? 0).join("") };
}

function sentenceNode(sentence) {
  const { words, ending } = wordsOf(sentence);
  const node = element("span");
  for (const word of words) {
    const shade = report.shadeSteps.filter((step) => word.ms >= step).length;
    const className = `shade-${shade}${word.marks}`;
    const title = word.ms ? `${word.ms} ms` : "";
    node.append(word.gap, element(word.isCode ? "code" : "span", { className, title }, word.text));
  }
  node.append(ending);
  return node;
}

// The overview

const COLUMNS = [
  { name: "File", value: (file) => file.path, show: (file) => [link(file.path, file)] },
  { name: "Target", value: (file) => file.target, show: (file) => [file.target] },
  {
    name: "Sentences",
    value: (file) => file.sentences.length,
    show: (file) => [number(file.sentences.length)],
  },
  { name: "Hard", value: (file) => file.hard, show: (file) => [number(file.hard)] },
  {
    name: "Hard share",
    value: (file) => file.share,
    show: (file) => [
      percent(file.share),
      element("span", { className: "meter" }, bar("width", file.share, true)),
    ],
  },
  {
    name: "Hardest",
    value: (file) => file.hardest?.level ?? 0,
    show: (file) => (file.hardest ? [badge(file.hardest)] : []),
  },
  ...(hasTimes ? [{ name: "Time", value: (file) => file.ms, show: (file) => [duration(file.ms)] }] : []),
];

const listing = {
  column: COLUMNS.find((column) => column.name === "Hard"),
  isDescending: true,
  files: FIRST_FILES,
  sentences: FIRST_SENTENCES,
};

function drawOverview() {
  const { files, skipped, notices } = report;
  const hard = sum(files, (file) => file.hard);
  const total = counted(allSentences.length, "sentence");
  const targets = [...new Set(files.map((file) => file.target))];
  const target = targets.length === 1 ? `the target ${targets[0]}` : "the target";
  byId("byline").textContent = report.byline;
  byId("verdict").textContent = files.length
    ? `${number(hard)} of ${total} ${hard === 1 ? "is" : "are"} above ${target}`
    : "Nothing to report";
  byId("totals").textContent = facts(
    [counted(files.length, "file"), counted(sum(files, (file) => file.words), "word")],
    sum(files, (file) => file.ms),
  );
  fill(byId("notices"), notices.map((notice) => element("li", {}, notice)));
  byId("results").hidden = !files.length;
  byId("skipped").hidden = !skipped.length;
  fill(byId("skipped").querySelector("ul"), skipped.map((text) => element("li", {}, text)));
  fill(byId("files").tHead.rows[0], COLUMNS.map(columnHeading));
  drawSpread();
  drawLists();
}

function drawSpread() {
  const bands = report.bands.map((name) => ({
    name,
    bins: Array.from({ length: BINS_PER_BAND }, () => ({ all: 0, hard: 0 })),
  }));
  for (const sentence of allSentences) {
    const band = report.bands.indexOf(sentence.cefr);
    const step = Math.floor((sentence.level - band - 0.5) * BINS_PER_BAND);
    const bin = bands[band].bins[Math.min(Math.max(step, 0), BINS_PER_BAND - 1)];
    bin.all += 1;
    bin.hard += sentence.isHard;
  }
  const tallest = Math.max(1, ...bands.flatMap((band) => band.bins.map((bin) => bin.all)));
  const binNode = ({ all, hard }) =>
    element(
      "div",
      { className: "bin" },
      bar("height", hard / tallest, true),
      bar("height", (all - hard) / tallest, false),
    );
  const bandNode = ({ name, bins }) => {
    const count = sum(bins, (bin) => bin.all);
    const label = ` ${number(count)} (${percent(count / (allSentences.length || 1))})`;
    return element(
      "li",
      {},
      element("div", { className: "bins" }, ...bins.map(binNode)),
      element("b", {}, name),
      element("span", { className: "faint" }, label),
    );
  };
  fill(byId("spread"), bands.map(bandNode));
}

function columnHeading(column) {
  const onclick = () => {
    listing.isDescending = listing.column === column ? !listing.isDescending : column !== COLUMNS[0];
    listing.column = column;
    drawLists();
  };
  return element("th", { scope: "col" }, element("button", { onclick }, column.name));
}

function drawLists() {
  const { column, isDescending } = listing;
  const wanted = byId("filter").value.trim().toLowerCase();
  const isWanted = (file) => file.path.toLowerCase().includes(wanted);
  const order = (a, b) => {
    const [first, second] = isDescending ? [b, a].map(column.value) : [a, b].map(column.value);
    const difference = typeof first === "string" ? first.localeCompare(second) : first - second;
    return difference || b.share - a.share || (b.hardest?.level ?? 0) - (a.hardest?.level ?? 0);
  };
  for (const cell of byId("files").tHead.rows[0].cells) {
    const direction = isDescending ? "descending" : "ascending";
    cell.ariaSort = COLUMNS[cell.cellIndex] === column ? direction : null;
  }
  drawList("files", report.files.filter(isWanted).sort(order), fileRow);
  drawList("sentences", allSentences.filter((sentence) => isWanted(sentence.file)), sentenceItem);
}

function drawList(name, items, draw) {
  const shown = items.slice(0, listing[name]);
  const list = fill(byId(name).tBodies?.[0] ?? byId(name), shown.map(draw));
  byId(`${name}-count`).textContent = `Showing ${number(shown.length)} of ${number(items.length)}`;
  Object.assign(byId(`${name}-more`), {
    hidden: shown.length === items.length,
    onclick: () => {
      listing[name] = shown.length * 4;
      drawLists();
      list.children[shown.length].querySelector("a").focus();
    },
  });
}

function fileRow(file) {
  return element("tr", {}, ...COLUMNS.map((column) => element("td", {}, ...column.show(file))));
}

function sentenceItem(sentence) {
  const { file, line, findings } = sentence;
  const causes = findings.flatMap((finding) => finding.causes.map((cause) => cause.message));
  return element(
    "li",
    {},
    element("p", {}, badge(sentence), " ", link(`${file.path}:${line}`, file, sentence)),
    element("p", { className: "prose" }, sentenceNode(sentence)),
    element("p", { className: "faint" }, causes.join(" ")),
  );
}

// One document

const reading = { file: null, nodes: [], marked: [], current: -1 };

function drawDocument(file) {
  Object.assign(reading, { file, nodes: file.sentences.map(sentenceNode), current: -1 });
  reading.marked = file.sentences.filter((sentence) => sentence.findings.length);
  byId("path").textContent = file.path;
  const hard = `${number(file.hard)} of ${counted(file.sentences.length, "sentence")}`;
  byId("facts").textContent = facts(
    [`${hard} above the target ${file.target}`, counted(file.words, "word")],
    file.ms,
  );
  const blocks = [];
  for (const sentence of file.sentences) {
    if (sentence.block) blocks.push([]);
    blocks.at(-1).push(sentence);
  }
  fill(byId("blocks"), blocks.map(blockNode));
  byId("next").disabled = byId("previous").disabled = !reading.marked.length;
  byId("position").textContent = `${counted(reading.marked.length, "sentence")} marked`;
}

function blockNode(sentences) {
  const [{ line, block }] = sentences;
  const nodes = sentences.flatMap((sentence) => [reading.nodes[sentence.index], " "]);
  const marked = sentences.filter((sentence) => sentence.findings.length);
  return element(
    "div",
    { className: "block" },
    element("span", { className: "line", ariaHidden: true }, line),
    fill(element("p", { className: `prose ${block}` }), nodes),
    fill(element("div", { className: "notes" }), marked.map(markWithNote)),
  );
}

function markWithNote(sentence) {
  const node = reading.nodes[sentence.index];
  const note = element(
    "div",
    { id: `note-${sentence.index}`, className: hardClass("note", sentence.isHard), role: "note" },
    ...sentence.findings.flatMap((finding) => findingLines(finding, sentence)),
  );
  if (hasTimes) note.append(element("p", { className: "faint" }, timeRemark(sentence)));
  note.onclick = () => getSelection().isCollapsed && node.focus();
  Object.assign(node, { className: hardClass("marked", sentence.isHard), tabIndex: 0 });
  node.setAttribute("aria-describedby", note.id);
  node.onblur = () => note.classList.remove("current");
  node.onfocus = () => {
    note.classList.add("current");
    reading.current = sentence.index;
    const count = `${number(reading.marked.indexOf(sentence) + 1)} of ${number(reading.marked.length)}`;
    byId("position").textContent = `${count} in ${sentence.file.path.split("/").at(-1)}`;
  };
  return note;
}

function findingLines({ rule, status, causes, rewrites }, sentence) {
  const label =
    rule === "hard-sentence" ? badge(sentence) : element("span", { className: "badge" }, rule);
  const remark = [`Line ${sentence.line}`, status].filter(Boolean).join(" · ");
  return [
    element("p", {}, label, " ", element("span", { className: "faint" }, remark)),
    ...causes.map(({ message, advice }) =>
      element("p", {}, message, " ", element("span", { className: "faint" }, advice)),
    ),
    ...rewrites.map((rewrite) => element("p", {}, element("b", {}, "Try: "), rewrite)),
  ];
}

function timeRemark(sentence) {
  const [first, ...others] = wordsOf(sentence).words.sort((a, b) => b.ms - a.ms);
  const slowest = [first, others.find((word) => word.text !== first.text)].filter(Boolean);
  const listed = slowest.map((word) => `${word.text} (${word.ms} ms)`).join(", ");
  return `About ${duration(sentence.ms)} to read. Slowest: ${listed}.`;
}

function goTo(index) {
  const node = reading.nodes[index];
  if (node.tabIndex < 0) node.tabIndex = -1;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "center" });
  reading.current = index;
}

/** Go to the next marked sentence, or with -1 the one before, round the ends. */
function step(direction) {
  const ordered = direction > 0 ? reading.marked : reading.marked.toReversed();
  const isAhead = (sentence) => (sentence.index - reading.current) * direction > 0;
  const sentence = ordered.find(isAhead) ?? ordered[0];
  if (sentence) goTo(sentence.index);
}

function drawShades() {
  const shade = (ms, index) => element("span", { className: `shade-${index + 1}` }, ms);
  fill(byId("shades"), [...report.shadeSteps.map(shade), " ms or more"]).className = "shaded";
  byId("times").hidden = !hasTimes;
  byId("shading").onchange = () => byId("blocks").classList.toggle("shaded", byId("shading").checked);
  byId("shading").onchange();
}

// Moving about

let lastLink = null;

function route() {
  const place = new URLSearchParams(location.hash.slice(1));
  const file = report.files.find((candidate) => candidate.path === place.get("file"));
  if (!byId("overview").hidden) lastLink = document.activeElement.closest("#overview a");
  byId("overview").hidden = Boolean(file);
  byId("document").hidden = !file;
  document.title = file ? `${file.path} · readlint report` : "readlint report";
  if (!file) {
    if (reading.file) (lastLink ?? byId("verdict")).focus();
    return;
  }
  drawDocument(file);
  const index = Number(place.get("sentence")) - 1;
  if (reading.nodes[index]) return goTo(index);
  scrollTo(0, 0);
  byId("path").focus();
}

function onKey(event) {
  const isTyping = event.target.matches("input[type=search], select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const actions = byId("document").hidden
    ? { "/": () => byId("filter").focus() }
    : { n: () => step(1), p: () => step(-1), escape: () => (location.hash = "") };
  const action = actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

document.body.prepend(byId("page").content);
byId("theme").onchange = ({ target }) => (document.documentElement.style.colorScheme = target.value);
byId("filter").oninput = drawLists;
byId("next").onclick = () => step(1);
byId("previous").onclick = () => step(-1);
addEventListener("keydown", onKey);
addEventListener("hashchange", route);
drawOverview();
drawShades();
route();
