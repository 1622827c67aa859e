// What a loaded page shows. Text counts only where it takes up room.
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const shown = (selector, within) =>
    all(selector, within).filter((element) => box(element).width + box(element).height > 0);
  const texts = (selector, within) =>
    shown(selector, within).map((element) => element.textContent).filter(Boolean);
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const crowded = (boxes) => boxes.some((a, i) => boxes.slice(0, i).some((b) => overlap(a, b)));

  // The figures that run over a line's end, or over the side of a box that hides the rest. Those of
  // more digits than a phone's line holds cannot be helped.
  const cutFigures = () => {
    const cut = [];
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const frame = box(node.parentElement.closest(".table") ?? document.documentElement);
      const figure = /(?<![\w,.])(1\sin\s)?[-+]?\d([\d,.]{0,38}\d)?%?(\s±\s[\d,.]*\d%?)?(?!\w)/g;
      for (const found of node.data.matchAll(figure)) {
        const range = new Range();
        range.setStart(node, found.index);
        range.setEnd(node, found.index + found[0].length);
        const parts = [...range.getClientRects()].filter((part) => part.width > 0);
        const hidden = (part) => part.left < frame.left - 1 || part.right > frame.right + 1;
        if (parts.some((part) => part.top >= parts[0].bottom - 1 || hidden(part))) cut.push(found[0]);
      }
    }
    return cut;
  };

  const headingOf = (table) => {
    let before = table.previousElementSibling;
    while (before && !before.matches("h2, .table")) before = before.previousElementSibling;
    return before?.matches("h2") ? before.textContent : "";
  };
  const columnsOf = (table) => {
    const rows = all("tbody tr", table);
    return [...rows[0].cells].flatMap((cell, i) =>
      cell.matches(".left") ? [] : [rows.map((row) => row.cells[i].textContent)],
    );
  };

  // A series' look, apart from its colour.
  const shapeOf = (key) => key.innerHTML.replace(/#[0-9a-f]+/g, "");

  return {
    title: document.title,
    heading: texts("h1"),
    inputs: texts("dt"),
    first: document.querySelector("main > :not(p), main > .answer").className,
    cut: cutFigures(),
    tables: all(".table").map((table) => ({ heading: headingOf(table), columns: columnsOf(table) })),
    cells: texts("th, td"),
    tags: [...new Set(all("*").map((element) => element.localName))],
    attributes: [...new Set(all("*").flatMap((element) => element.getAttributeNames()))],
    styles: all("style, [style]").map((e) => e.getAttribute("style") ?? e.textContent).join(""),
    width: document.documentElement.scrollWidth,
    figures: all("figure").map((figure) => ({
      title: texts("figcaption", figure).join(""),
      legend: texts(".legend li", figure),
      shapes: new Set(all(".legend svg", figure).map(shapeOf)).size,
      chart: all(".plot", figure).length > 0,
      axes: texts(".axis", figure),
      ticks: texts(".tick", figure).length,
      crowded: crowded(all(".tick", figure).map(box)),
      marks: shown(".plot .series > *, .tile g", figure).length,
      text: texts("figcaption, li, text, span", figure).join("\n"),
    })),
  };
})();
