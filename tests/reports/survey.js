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

  // A series' look, apart from its colour.
  const shapeOf = (key) => key.innerHTML.replace(/#[0-9a-f]+/g, "");

  return {
    title: document.title,
    heading: texts("h1"),
    inputs: texts("dt"),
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
