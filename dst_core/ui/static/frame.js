// The Hub's frame cannot scroll, and is as tall as it is told to be. Gradio tells it the height of its hidden container.
const SHORTEST = 620;

function follow(frame, root) {
  let [screen, wanted] = [SHORTEST, SHORTEST];
  const report = () => {
    // A page that fills the frame exactly has only followed it, and says nothing about the height that it needs.
    if (Math.abs(root.scrollHeight - innerHeight) > 1) wanted = Math.max(root.scrollHeight, screen);
    if (Math.abs(wanted - innerHeight) > 1) frame.size(wanted);
  };
  frame.getPageInfo(({ clientHeight, offsetTop }) => {
    const visible = Math.max(Math.floor(clientHeight - offsetTop), SHORTEST);
    if (visible === screen) return;
    screen = wanted = visible;
    report();
  });
  new ResizeObserver(report).observe(root);
  new MutationObserver(report).observe(root, { attributeFilter: ["aria-busy"] });
  addEventListener("resize", report);
}

export function fitFrame(root) {
  if (window.parentIFrame) return follow(window.parentIFrame, root);
  addEventListener("gradio:iframe-resizer-ready", () => follow(window.parentIFrame, root), { once: true });
}
