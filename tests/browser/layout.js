// What a designer would wince at and a program can see: text outside its box, and small targets.
() => {
  const faults = [];
  const name = (element) => `${element.tagName.toLowerCase()}.${element.getAttribute("class") ?? ""}`;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const isBox = (element, style) =>
    element.matches("button") || style.overflowX !== "visible" || style.backgroundColor !== "rgba(0, 0, 0, 0)";

  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest("svg, textarea")) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    // A font's line box is taller than its letters.
    const slack = 2 + parseFloat(getComputedStyle(parent).fontSize) / 4;
    let floats = false;
    for (let box = parent; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const room = box.getBoundingClientRect();
      if (room.width <= 1 || style.textOverflow === "ellipsis" || scrolls(style.overflowX)) break;
      // A label that hangs off its square on purpose need only stay on the screen.
      if (box === document.body || (!floats && isBox(box, style))) {
        const wide = words.left < room.left - 1.5 || words.right > room.right + 1.5;
        const tall = !scrolls(style.overflowY) && (words.top < room.top - slack || words.bottom > room.bottom + slack);
        if (wide || tall) faults.push(`"${text.data.slice(0, 30)}" overflows ${name(box)}`);
      }
      if (scrolls(style.overflowY)) break;
      floats ||= style.position === "absolute" || style.position === "fixed";
    }
  }

  for (const target of document.querySelectorAll("#app :is(button, input):not([inert] *)")) {
    const { width, height } = target.getBoundingClientRect();
    const isSmall = target.checkVisibility() && Math.min(width, height) < 43.5;
    // Ten squares or twelve points cannot each have 44 px of a phone's width.
    const isCrowded = innerWidth < 600 && target.closest("[data-grid]") && Math.min(width, height) >= 24;
    if (isSmall && !isCrowded) faults.push(`${name(target)} is only ${width.toFixed()}×${height.toFixed()}`);
  }
  return [...new Set(faults)];
}
